-- A purchase is also its invoice: both parties and the lines are a snapshot.
create table subscription_purchases (
  company_id uuid not null references companies,
  id uuid not null,
  kind text not null check (kind in ('subscribe', 'extend', 'modify', 'email', 'sms')),
  status text not null default 'generated' check (status in ('generated', 'paid', 'sent', 'cancelled')),
  description text not null,
  lines jsonb not null,
  amount bigint not null check (amount > 0),
  vat_rate numeric(5, 2) not null,
  vat_category text not null check (vat_category in ('S', 'Z', 'E', 'AE', 'K', 'G', 'O')),
  seller jsonb not null,
  buyer jsonb not null,
  language text not null,
  session_id text not null,
  invoice_number text unique,
  date date,
  search_text text not null,
  position bigint generated always as identity,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  primary key (company_id, id),
  check ((invoice_number is not null and date is not null) = (status in ('paid', 'sent')))
);
create unique index subscription_purchases_one_open on subscription_purchases (company_id)
  where status = 'generated';
call protect_table('subscription_purchases', 'select, insert, update');

-- A plan is held from starts_on up to, and not on, ends_on.
create table subscription_periods (
  company_id uuid not null references companies,
  id uuid not null default gen_random_uuid(),
  plan text not null check (plan in ('base', 'location', 'ai', 'email')),
  source text not null check (source in ('trial', 'purchase', 'grant')),
  starts_on date not null,
  ends_on date not null check (ends_on > starts_on),
  months integer,
  quantity integer not null check (quantity > 0),
  used integer not null default 0 check (used between 0 and quantity),
  amount bigint not null default 0,
  note text,
  warned_days integer,
  warned_emails integer,
  position bigint generated always as identity,
  created_at timestamptz not null,
  primary key (company_id, id)
);
call protect_table('subscription_periods', 'select, insert, update');

-- The operator has one number series for all companies. They can draw from it, and not read it.
create table subscription_invoice_counters (
  year integer primary key,
  last integer not null
);

create function next_subscription_invoice(of_year integer) returns integer
language sql security definer set search_path from current as $$
  insert into subscription_invoice_counters as counter values (of_year, 1)
  on conflict (year) do update set last = counter.last + 1
  returning last
$$;

alter table messages drop constraint messages_failure_check,
  add check (failure in ('rejected', 'undelivered', 'unreachable', 'unknown', 'expired', 'outdated', 'smsOff', 'noCredit', 'noPrice', 'noEmails'));
alter table invoice_deliveries drop constraint invoice_deliveries_problem_check,
  add check (problem in ('rejected', 'unreachable', 'unknown', 'noEmails'));
