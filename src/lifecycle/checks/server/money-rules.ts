import { sql } from 'kysely';
import type { Rules } from './rule.ts';

export const moneyRules: Rules = {
  'A transaction’s totals are not those of its lines': sql`
    select transactions.id from transactions left join (
      select transaction_id, sum(gross) as total, sum(net) filter (where kind <> 'tip') as net, sum(vat) as vat
      from transaction_lines group by 1) as lines on transaction_id = transactions.id
    where (gross + tip, transactions.net, transactions.vat) is distinct from (total, coalesce(lines.net, 0), lines.vat)
      or transactions.net + transactions.vat <> gross`,

  'A transaction’s payments do not make its total': sql`
    select id from transactions left join (select transaction_id, sum(amount) as paid from transaction_payments group by 1) as payments on transaction_id = id
    where gross + tip + rounding <> coalesce(paid, 0)`,

  'More of a sale has been given back than was sold': sql`
    select sale_id as id from transactions where type = 'sale' and purpose = 'sale' group by sale_id having sum(gross) < 0`,

  'A visit is sold twice': sql`
    select appointment_id as id from transactions
    where appointment_id is not null and purpose = 'sale' and role = 'original' and reversal = 'active' and status = 'completed'
    group by appointment_id having count(*) > 1`,

  'A visit counts as paid and has no sale': sql`
    select id from appointments where payment_status in ('paid', 'owed') and source <> 'import'
      and not exists (select from transactions where appointment_id = appointments.id)`,

  'A transaction’s cash is not what went into the drawer': sql`
    select id from transactions
      left join (select transaction_id, sum(amount) as paid from transaction_payments where method = 'cash' group by 1) as payments on payments.transaction_id = id
      left join (select transaction_id, sum(amount) as drawn from cash_entries group by 1) as entries on entries.transaction_id = id
    where (status = 'completed' or drawn is not null) and coalesce(paid, 0) <> coalesce(drawn, 0)`,

  'A drawer went below zero': sql`
    select register_id as id from (select register_id, sum(amount) over (partition by register_id order by position) as balance from cash_entries) as running
    where balance < 0`,

  'A register was not opened once, or not closed once': sql`
    select cash_registers.id from cash_registers left join cash_entries on register_id = cash_registers.id
    group by cash_registers.id, status
    having count(*) filter (where type = 'opening') <> 1 or count(*) filter (where type = 'closing') <> (status = 'closed')::int`,

  'A gift card is overdrawn, or holds more than its value': sql`
    select vouchers.id from vouchers join voucher_entries entry on voucher_id = vouchers.id
    where kind = 'giftCard' group by vouchers.id, vouchers.amount
    having sum(entry.amount) not between 0 and vouchers.amount`,

  'A payment by gift card is not in the card’s ledger': sql`
    select transaction_id as id from (
      select transaction_id, voucher_id, amount from transaction_payments where voucher_id is not null
      union all select transaction_id, voucher_id, entry.amount - covered from voucher_entries entry join vouchers on vouchers.id = voucher_id
      where kind = 'giftCard' and entry.type in ('redemption', 'expiry') and transaction_id is not null) as both_sides
    group by transaction_id, voucher_id having sum(amount) <> 0`,

  'A coupon’s use is not counted as one': sql`
    select voucher_id as id from voucher_entries entry join vouchers on vouchers.id = voucher_id
    where kind = 'coupon' and entry.type = 'redemption' and abs(entry.amount) <> 1`,

  'A voucher is held for an order that is paid or closed, or beyond its balance': sql`
    select voucher_id as id from voucher_holds hold join orders on orders.id = order_id group by voucher_id
    having bool_or(transaction_id is not null or status not in ('received', 'processing'))
      or sum(hold.amount) > greatest(0, (select sum(amount) from voucher_entries where voucher_id = hold.voucher_id))`,

  'More of an online payment is refunded than was paid': sql`
    select payment_id as id from online_refunds refund join online_payments payment on payment.id = payment_id
    where refund.status in ('queued', 'sent', 'succeeded') group by payment_id, payment.amount having sum(refund.amount) > payment.amount`,

  'An invoice’s totals are not those of its lines': sql`
    select id from invoices left join (select invoice_id, sum(net) as net, sum(vat) as vat from invoice_lines group by 1) as lines on invoice_id = id
    where (invoices.net, invoices.vat) is distinct from (lines.net, lines.vat)`,

  'An invoice asks for more than its total': sql`
    select id from invoices where least(due, owed) < 0 or greatest(due, owed) > greatest(0, gross + rounding)`,

  'Invoice numbers are missing or repeated in a series': sql`
    select series as id from invoice_counters counter, lateral (
      select count(*) as issued, count(distinct count) as different from (
        select substring(number from '^' || replace(replace(series, '.', '[.]'), '{N}', '([0-9]+)') || '$')::numeric as count
        from invoices where provider = 'builtIn' and seller_id = counter.seller_id) as numbered
      where count between 1 and last_number) as found
    where issued <> last_number or different <> last_number`,

  'An invoice has a number that no counter gave': sql`
    select seller_id as id from invoices where provider = 'builtIn' and number is not null group by seller_id
    having count(*) > (select coalesce(sum(last_number), 0) from invoice_counters where seller_id = invoices.seller_id)`,

  'The SMS credit is not the sum of its ledger': sql`
    select id from (select id, balance, sum(amount) over (order by position) as total from sms_ledger) as running where balance <> total`,
};
