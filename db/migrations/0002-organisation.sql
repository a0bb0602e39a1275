create table locations (
  company_id uuid not null references companies,
  id uuid not null default gen_random_uuid(),
  name text not null,
  country text not null,
  city text not null,
  address text not null,
  zip text not null,
  phone text,
  time_zone text not null,
  active boolean not null default true,
  admin_access_only boolean not null default false,
  only_registered_customers boolean not null default false,
  languages text[] not null default '{}',
  currencies text[] not null default '{}',
  slot_minutes integer not null default 15 check (slot_minutes > 0),
  booking_window_days integer not null default 90 check (booking_window_days >= 0),
  min_notice_minutes integer not null default 60 check (min_notice_minutes >= 0),
  cancellation_deadline_minutes integer not null default 0 check (cancellation_deadline_minutes >= 0),
  places_available integer check (places_available > 0),
  discount_base numeric(5, 2) not null default 0 check (discount_base between 0 and 100),
  deposit_amount bigint check (deposit_amount > 0),
  deposit_percent numeric(5, 2) check (deposit_percent > 0 and deposit_percent <= 100),
  search_text text not null default '',
  created_at timestamptz not null,
  updated_at timestamptz not null,
  archived_at timestamptz,
  primary key (company_id, id),
  check (deposit_amount is null or deposit_percent is null)
);
call protect_table('locations');

create table location_hours (
  company_id uuid not null,
  location_id uuid not null,
  weekday smallint not null check (weekday between 1 and 7),
  start wall_time not null,
  "end" wall_time not null check ("end" > start),
  primary key (company_id, location_id, weekday, start),
  foreign key (company_id, location_id) references locations on delete cascade
);
call protect_table('location_hours');

create table location_special_hours (
  company_id uuid not null,
  location_id uuid not null,
  date date not null,
  start wall_time not null,
  "end" wall_time not null check ("end" > start),
  primary key (company_id, location_id, date, start),
  foreign key (company_id, location_id) references locations on delete cascade
);
call protect_table('location_special_hours');

create table location_closing_days (
  company_id uuid not null,
  location_id uuid not null,
  date date not null,
  reason text,
  primary key (company_id, location_id, date),
  foreign key (company_id, location_id) references locations on delete cascade
);
call protect_table('location_closing_days');

-- Key 0 is Admin, which holds every right without listing them.
create table permission_categories (
  company_id uuid not null references companies,
  id uuid not null default gen_random_uuid(),
  key integer not null check (key >= 0),
  name text not null,
  active boolean not null default true,
  rights text[] not null default '{}',
  own_calendar_only boolean not null default false,
  primary key (company_id, id),
  unique (company_id, key)
);
create unique index on permission_categories (company_id, lower(name));
call protect_table('permission_categories');

create table employees (
  company_id uuid not null references companies,
  id uuid not null default gen_random_uuid(),
  name text not null,
  email text not null,
  phone text,
  position text not null default 'employee',
  color text not null default '#027be3',
  description text,
  language text
    check (language in ('en-US', 'hu-HU', 'de-DE', 'es-ES', 'fr-FR', 'it-IT', 'ro-RO', 'sk-SK')),
  register_type text not null default 'added' check (register_type in ('founder', 'added')),
  permission_category_id uuid,
  password_hash text,
  base_location_id uuid,
  uses_location_hours boolean not null default true,
  show_in_calendar boolean not null default true,
  active boolean not null default true,
  search_text text not null default '',
  created_at timestamptz not null,
  updated_at timestamptz not null,
  archived_at timestamptz,
  primary key (company_id, id),
  foreign key (company_id, permission_category_id) references permission_categories,
  foreign key (company_id, base_location_id) references locations
);
create unique index employees_email on employees (email, company_id) where archived_at is null;
call protect_table('employees');

create table employee_hours (
  company_id uuid not null,
  id uuid not null default gen_random_uuid(),
  employee_id uuid not null,
  location_id uuid not null,
  weekday smallint not null check (weekday between 1 and 7),
  start wall_time not null,
  "end" wall_time not null check ("end" > start),
  primary key (company_id, id),
  foreign key (company_id, employee_id) references employees on delete cascade,
  foreign key (company_id, location_id) references locations
);
create index on employee_hours (company_id, employee_id);
call protect_table('employee_hours');

-- A date's rows replace the weekly hours. A row with no times is a day off.
create table employee_special_hours (
  company_id uuid not null,
  id uuid not null default gen_random_uuid(),
  employee_id uuid not null,
  date date not null,
  location_id uuid,
  start wall_time,
  "end" wall_time check ("end" > start),
  primary key (company_id, id),
  foreign key (company_id, employee_id) references employees on delete cascade,
  foreign key (company_id, location_id) references locations,
  check (num_nulls(location_id, start, "end") in (0, 3))
);
create index on employee_special_hours (company_id, employee_id, date);
call protect_table('employee_special_hours');

create table sessions (
  company_id uuid not null,
  id uuid not null default gen_random_uuid(),
  employee_id uuid not null,
  token_hash text not null unique,
  created_at timestamptz not null,
  last_used_at timestamptz not null,
  primary key (company_id, id),
  foreign key (company_id, employee_id) references employees on delete cascade
);
create index on sessions (company_id, employee_id);
call protect_table('sessions');

-- Outside every company: a registration has none yet.
create table verification_codes (
  token_hash text primary key,
  purpose text not null check (purpose in ('registration', 'password-reset')),
  email text not null,
  subject text not null,
  language text not null,
  code_hash text not null,
  attempts integer not null default 0,
  resends integer not null default 0,
  verified boolean not null default false,
  expires_at timestamptz not null
);
