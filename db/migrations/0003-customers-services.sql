create table customers (
  company_id uuid not null references companies,
  id uuid not null default gen_random_uuid(),
  name text not null,
  email text,
  phone text,
  date_of_birth date,
  gender text check (gender in ('male', 'female', 'other')),
  status text not null default 'active' check (status in ('active', 'inactive', 'blocked')),
  language text
    check (language in ('en-US', 'hu-HU', 'de-DE', 'es-ES', 'fr-FR', 'it-IT', 'ro-RO', 'sk-SK')),
  notes text,
  alert text,
  billing_company_name text,
  billing_tax_number text,
  billing_address text,
  billing_zip text,
  billing_city text,
  billing_country text,
  email_consent_at timestamptz,
  sms_consent_at timestamptz,
  registered_at timestamptz,
  search_text text not null default '',
  created_at timestamptz not null,
  updated_at timestamptz not null,
  archived_at timestamptz,
  primary key (company_id, id)
);
create index on customers (company_id, email);
create index on customers (company_id, phone);
create index on customers (company_id, name collate "und-x-icu", id);
call protect_table('customers');

create table services (
  company_id uuid not null references companies,
  id uuid not null default gen_random_uuid(),
  name text not null,
  duration_minutes integer not null check (duration_minutes between 1 and 720),
  buffer_before_minutes integer not null default 0 check (buffer_before_minutes between 0 and 240),
  buffer_after_minutes integer not null default 0 check (buffer_after_minutes between 0 and 240),
  processing_starts_after_minutes integer check (processing_starts_after_minutes > 0),
  processing_minutes integer check (processing_minutes > 0),
  basic_price bigint not null check (basic_price >= 0),
  premium_price bigint check (premium_price >= 0),
  vip_price bigint check (vip_price >= 0),
  vat_rate numeric(5, 2) not null check (vat_rate between 0 and 100),
  deposit_amount bigint check (deposit_amount > 0),
  deposit_percent numeric(5, 2) check (deposit_percent > 0 and deposit_percent < 100),
  occasions integer not null default 1 check (occasions >= 1),
  active boolean not null default true,
  bookable boolean not null default true,
  hidden boolean not null default false,
  sort_order integer not null default 0,
  search_text text not null default '',
  created_at timestamptz not null,
  updated_at timestamptz not null,
  archived_at timestamptz,
  primary key (company_id, id),
  check (num_nulls(processing_starts_after_minutes, processing_minutes) in (0, 2)),
  check (processing_starts_after_minutes + processing_minutes <= duration_minutes),
  check (deposit_amount is null or deposit_percent is null)
);
call protect_table('services');

create table service_locations (
  company_id uuid not null,
  service_id uuid not null,
  location_id uuid not null,
  primary key (company_id, service_id, location_id),
  foreign key (company_id, service_id) references services on delete cascade,
  foreign key (company_id, location_id) references locations
);
call protect_table('service_locations');

create table service_employees (
  company_id uuid not null,
  service_id uuid not null,
  employee_id uuid not null,
  primary key (company_id, service_id, employee_id),
  foreign key (company_id, service_id) references services on delete cascade,
  foreign key (company_id, employee_id) references employees
);
call protect_table('service_employees');
