const one = (table, where = 'true') => `ctid = (select ctid from ${table} where ${where} limit 1)`;

/** For each rule of `daybook check`, statements that break it in the demo. */
export const corruptions = {
  'An employee is booked twice, with no overbooking confirmed': `alter table spans drop constraint spans_never_overlap;
    insert into spans (appointment_id, employee_id, starts_at, ends_at)
    select appointment_id, employee_id, ends_at - interval '1 minute', ends_at from spans
    where appointment_id is not null and employee_id is not null and not overbooked limit 1`,
  'An appointment’s length is not that of its services': `update appointment_items set duration_minutes = duration_minutes + 1 where ${one('appointment_items')}`,
  'An appointment does not hold its employee’s time': `update appointments set starts_at = starts_at + interval '20 minutes', ends_at = ends_at + interval '20 minutes' where status = 'active'`,
  'A cancelled or missed booking still holds time': `update appointments set status = 'no-show' where ${one('appointments', "status = 'active'")}`,
  'A block or an event’s date holds no time': `delete from spans where block_id is not null`,
  'More of a resource is booked than there is': `update spans set quantity = 999, overbooked = false where resource_id is not null`,
  'An event’s date has more people than seats': `update events set max_customer = 1, updated_at = '2100-01-01'`,
  'A transaction’s totals are not those of its lines': `delete from transaction_lines where ${one('transaction_lines', "kind = 'tip'")}`,
  'A transaction’s payments do not make its total': `update transaction_payments set amount = amount + 1 where ${one('transaction_payments')}`,
  'More of a sale has been given back than was sold': `update transactions set net = -net, vat = -vat, gross = -gross where purpose = 'sale'`,
  'A visit is sold twice': `update transactions set appointment_id = (select id from appointments limit 1), participant_id = null where purpose = 'sale'`,
  'A visit counts as paid and has no sale': `update appointments set payment_status = 'paid' where status = 'active'`,
  'A transaction’s cash is not what went into the drawer': `delete from cash_entries where ${one('cash_entries', 'transaction_id is not null')}`,
  'A drawer went below zero': `update cash_entries set amount = -1e12 where ${one('cash_entries', "type = 'sale'")}`,
  'A register was not opened once, or not closed once': `delete from cash_entries where ${one('cash_entries', "type = 'opening'")}`,
  'A gift card is overdrawn, or holds more than its value': `delete from voucher_entries where type = 'issue'`,
  'A payment by gift card is not in the card’s ledger': `update voucher_entries set amount = amount / 2 where type = 'redemption'`,
  'A coupon’s use is not counted as one': `update voucher_entries set amount = 0 where amount = -1`,
  'A voucher is held for an order that is paid or closed, or beyond its balance': `insert into voucher_holds (order_id, voucher_id, amount)
    select orders.id, vouchers.id, 0 from orders, vouchers where status = 'cancelled' limit 1`,
  'More of an online payment is refunded than was paid': `with payment as (
      insert into online_payments (kind, location_id, title, customer_name, language, currency, amount, account_id, sealed_return_url, hold_until, created_at)
      select 'order', id, '', '', 'en-US', 'huf', 100, '', '', now(), now() from locations limit 1 returning id)
    insert into online_refunds (payment_id, amount, status, created_at) select id, 101, 'succeeded', now() from payment`,
  'An invoice’s totals are not those of its lines': `delete from invoice_lines where ${one('invoice_lines', 'gross <> 0')}`,
  'An invoice asks for more than its total': `update invoices set due = gross + rounding + 1 where gross > 0`,
  'Invoice numbers are missing or repeated in a series': `update invoice_counters set last_number = last_number + 1`,
  'An invoice has a number that no counter gave': `delete from invoice_counters`,
  'The SMS credit is not the sum of its ledger': `insert into sms_ledger (kind, amount, balance, created_at) values ('credit', 1, 1e12, now())`,
  'A stock level is not the sum of its movements': `update stock_levels set quantity = quantity + 1 where ${one('stock_levels')}`,
  'A batch is not the sum of its movements': `update stock_batches set quantity = quantity + 1 where ${one('stock_batches')}`,
  'Stock went below zero': `update stock_entries set change = -1e6 where ${one('stock_entries')}`,
  'A stock movement’s entries do not make its quantity': `update stock_movements set quantity = quantity + 1 where ${one('stock_movements')}`,
};
