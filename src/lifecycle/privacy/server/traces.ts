// Every place that holds something of a customer. Both her export and her erasure go through this list.
import { type RawBuilder, sql } from 'kysely';
import { fold } from '#core/text.ts';
import type { Person } from './find-person.ts';

type Sql = RawBuilder<unknown>;

export type Trace = {
  table: string;
  where: Sql;
  /** A deletion, the columns to set, or nothing where the rows hold no personal data. */
  erase?: 'delete' | Sql;
};

/** Parts stand before what they belong to, because they are found through it. */
export function tracesOf(person: Person, nobody: string): Trace[] {
  const hers = sql`customer_id = any(${person.ids})`;
  const visits = sql`appointment_id = any(${person.appointmentIds})`;
  const places = sql`participant_id = any(${person.participantIds})`;
  const partOf = (column: string, table: string, where: Sql = hers): Sql =>
    sql`${sql.ref(column)} in (select id from ${sql.table(table)} where ${where})`;
  const sales = partOf('transaction_id', 'transactions');
  const invoices = partOf('invoice_id', 'invoices', sales);
  const leads = sql`lead_id = any(${person.leadIds})`;
  const deals = sql`${hers} or ${leads}`;
  const mails = sql`select mail_id from mail_correspondents where address = any(${person.ownEmails})`;
  const unbooked = sql`booker_name = null, booker_email = null, booker_language = null, guest_name = null`;

  return [
    { table: 'customer_comments', where: hers, erase: 'delete' },
    { table: 'customer_ratings', where: hers, erase: 'delete' },
    { table: 'customer_sessions', where: hers, erase: 'delete' },
    { table: 'booking_period_customers', where: hers, erase: 'delete' },
    { table: 'event_dedicated_customers', where: hers, erase: 'delete' },
    { table: 'waiting_entries', where: hers, erase: 'delete' },
    { table: 'files', where: sql`id in (select image_id from treatment_notes where ${visits})` },
    { table: 'treatment_notes', where: visits, erase: 'delete' },
    { table: 'reviews', where: sql`${visits} or ${places}`, erase: 'delete' },
    { table: 'appointment_items', where: visits },
    {
      table: 'appointment_companions',
      where: sql`${hers} or (${visits} and customer_id is null)`,
      erase: 'delete',
    },
    {
      table: 'appointments',
      where: hers,
      erase: sql`${unbooked}, notes = null, cancellation_reason = null, notify = false, link_version = link_version + 1`,
    },
    { table: 'seats', where: places },
    { table: 'participants', where: hers, erase: unbooked },
    { table: 'messages', where: hers },
    { table: 'mail_attachments', where: sql`mail_id in (${mails})`, erase: 'delete' },
    {
      // The row stays, or the next sync would fetch the message again.
      table: 'mail_messages',
      where: sql`id in (${mails})`,
      erase: sql`subject = ${nobody}, search_text = ${fold(nobody)}, from_name = '', from_address = '', preview = '', text = '',
        recipients = '{"to": [], "cc": [], "bcc": [], "replyTo": []}', html = null, draft_content = null, forwarded_html = null,
        message_id = null, in_reply_to = null, reference_ids = '{}', has_attachments = false, is_complete = true`,
    },
    {
      table: 'mail_correspondents',
      where: sql`address = any(${person.ownEmails})`,
      erase: 'delete',
    },
    {
      table: 'campaign_recipients',
      where: sql`${hers} or ${leads} or address = any(${person.ownEmails})`,
      erase: sql`name = ${nobody}, address = id::text, due_at = null,
        status = case status when 'pending' then 'skipped' else status end`,
    },
    {
      table: 'online_payments',
      where: sql`${visits} or ${places} or ${partOf('order_id', 'orders')}`,
      erase: sql`customer_name = ${nobody}, email = null`,
    },
    { table: 'order_items', where: partOf('order_id', 'orders'), erase: sql`owner_name = null` },
    {
      table: 'orders',
      where: hers,
      erase: sql`customer_name = ${nobody}, email = '', notes = null, gift_card_code = null, search_text = '#' || number`,
    },
    { table: 'voucher_entries', where: partOf('voucher_id', 'vouchers') },
    {
      table: 'vouchers',
      where: hers,
      erase: sql`owner_name = null, description = null, search_text = lower(code)`,
    },
    { table: 'invoice_deliveries', where: invoices, erase: sql`recipient = ''` },
    { table: 'invoice_lines', where: invoices },
    {
      table: 'invoices',
      where: sales,
      // An issued invoice keeps its buyer's name, address and tax number.
      erase: sql`search_text = case when number is null and not may_exist then '' else search_text end,
        buyer = case when number is null and not may_exist
          then buyer || jsonb_build_object('name', ${nobody}::text, 'address', '–', 'zip', '–', 'city', '–', 'taxNumber', null, 'vatNumber', null)
          else buyer end || '{"email": null}'`,
    },
    { table: 'transaction_lines', where: sales },
    { table: 'transaction_payments', where: sales },
    {
      table: 'transactions',
      where: hers,
      erase: sql`description = null, guest_name = null,
        search_text = case when coalesce(description, guest_name) is null then search_text else '#' || number end`,
    },
    {
      table: 'activities',
      where: sql`${deals} or ${partOf('opportunity_id', 'opportunities', deals)}`,
      erase: 'delete',
    },
    {
      table: 'opportunities',
      where: deals,
      erase: sql`name = ${nobody}, description = null, company_name = null, contact_person = null, lost_reason = null,
        tags = '{}', deletion_notes = null, search_text = ''`,
    },
    { table: 'crm_steps', where: leads },
    { table: 'lead_scores', where: leads, erase: 'delete' },
    {
      table: 'leads',
      where: sql`id = any(${person.leadIds})`,
      erase: sql`name = ${nobody}, email = null, phone = null, company_name = null, job_title = null, website = null, notes = null,
        street = null, city = null, zip = null, state = null, country = null, tags = '{}', email_consent_at = null,
        next_follow_up_date = null, deletion_notes = null, search_text = ''`,
    },
    {
      // What stays is a hash, by which an old file does not bring her back.
      table: 'imported_records',
      where: sql`record_id = any(${[...person.ids, ...person.leadIds]})`,
      erase: sql`before = null, action = 'unchanged'`,
    },
    { table: 'changes', where: sql`${hers} or record_id = any(${person.leadIds})` },
    {
      table: 'customers',
      where: sql`id = any(${person.ids})`,
      erase: sql`name = ${nobody}, email = null, phone = null, date_of_birth = null, gender = null, language = null, notes = null,
        alert = null, email_consent_at = null, sms_consent_at = null, registered_at = null, billing_company_name = null,
        billing_tax_number = null, billing_address = null, billing_zip = null, billing_city = null, billing_country = null,
        search_text = '', name_search_text = ''`,
    },
  ];
}
