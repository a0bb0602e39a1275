-- Each customer's visits in order, read without the table.
create index appointments_kept on appointments (company_id, customer_id, starts_at)
  include (location_id, ends_at, created_at) where status in ('active', 'completed');

-- Guests are searched by the name on the appointment.
create index appointments_of_guests on appointments (company_id, starts_at) where customer_id is null;
