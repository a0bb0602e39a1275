alter table companies
  add description text,
  add email text,
  add phone text,
  add website text,
  add logo_id uuid,
  add vat_category text not null default 'Z' check (vat_category in ('S', 'Z', 'E', 'AE', 'K', 'G', 'O')),
  add vat_exemption_reason text;
update companies set vat_category = 'S' where base_vat > 0;

alter table locations
  add description text,
  add email text,
  add image_id uuid,
  add foreign key (company_id, image_id) references files;
update locations set languages = companies.languages, currencies = companies.currencies
  from companies where companies.id = company_id;

-- Who issues invoices: the company (no location), or a location with billing data of its own.
-- A location that goes back to the company's data keeps its row, so that its id never changes.
create table sellers (
  company_id uuid not null references companies,
  id uuid not null default gen_random_uuid(),
  location_id uuid,
  active boolean not null default true,
  company_name text not null,
  tax_number text not null,
  country text not null,
  zip text not null,
  city text not null,
  address text not null,
  vat_country text,
  vat_number text,
  bank_account text,
  contact_person text,
  contact_email text,
  primary key (company_id, id),
  unique nulls not distinct (company_id, location_id),
  foreign key (company_id, location_id) references locations
);
call protect_table('sellers');

-- A built-in type has a key, and is shown in the reader's language until it is given a name.
create table revenue_types (
  company_id uuid not null references companies,
  id uuid not null default gen_random_uuid(),
  key text check (key in ('cash', 'card', 'voucher', 'other', 'forfeitedDeposit', 'expiredGiftCard')),
  name text,
  archived_at timestamptz,
  primary key (company_id, id),
  unique (company_id, key),
  check (key is not null or name is not null)
);
create unique index revenue_types_name on revenue_types (company_id, lower(name))
  where archived_at is null;
insert into revenue_types (company_id, key)
  select id, unnest(array['cash', 'card', 'voucher', 'other', 'forfeitedDeposit', 'expiredGiftCard'])
  from companies;
call protect_table('revenue_types');
