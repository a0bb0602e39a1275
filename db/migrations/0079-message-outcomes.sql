-- A late report can charge a refunded SMS again.
alter table sms_ledger drop constraint sms_ledger_company_id_message_id_kind_key;
create index on sms_ledger (company_id, message_id);

alter table invoice_deliveries
  drop constraint invoice_deliveries_problem_check,
  add check (problem in ('rejected', 'unreachable', 'unknown'));

alter table notices
  add column toast text not null default 'plain' check (toast in ('plain', 'negative', 'none'));
