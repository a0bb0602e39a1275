-- Holds that were never paid are left out of the counts of bookings and cancellations.
create index online_payments_unpaid on online_payments (company_id) where status in ('waiting', 'released', 'late');
