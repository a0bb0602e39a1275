create table booking_periods (
  company_id uuid not null references companies,
  id uuid not null default gen_random_uuid(),
  name text not null,
  -- Weekly wall-clock periods. None means whole days.
  times jsonb not null default '[]',
  from_date date,
  to_date date check (to_date >= from_date),
  active boolean not null default true,
  bookable boolean not null default true,
  hidden boolean not null default false,
  admin_access_only boolean not null default false,
  only_registered_customers boolean not null default false,
  only_dedicated_users boolean not null default false,
  only_dedicated_services boolean not null default false,
  show_comments boolean not null default false,
  search_text text not null default '',
  created_at timestamptz not null,
  updated_at timestamptz not null,
  primary key (company_id, id)
);
call protect_table('booking_periods');

create table booking_period_locations (
  company_id uuid not null,
  period_id uuid not null,
  location_id uuid not null,
  primary key (company_id, period_id, location_id),
  foreign key (company_id, period_id) references booking_periods on delete cascade,
  foreign key (company_id, location_id) references locations
);
call protect_table('booking_period_locations');

create table booking_period_employees (
  company_id uuid not null,
  period_id uuid not null,
  employee_id uuid not null,
  primary key (company_id, period_id, employee_id),
  foreign key (company_id, period_id) references booking_periods on delete cascade,
  foreign key (company_id, employee_id) references employees
);
call protect_table('booking_period_employees');

create table booking_period_customers (
  company_id uuid not null,
  period_id uuid not null,
  customer_id uuid not null,
  primary key (company_id, period_id, customer_id),
  foreign key (company_id, period_id) references booking_periods on delete cascade,
  foreign key (company_id, customer_id) references customers
);
call protect_table('booking_period_customers');

create table booking_period_services (
  company_id uuid not null,
  period_id uuid not null,
  service_id uuid not null,
  primary key (company_id, period_id, service_id),
  foreign key (company_id, period_id) references booking_periods on delete cascade,
  foreign key (company_id, service_id) references services
);
call protect_table('booking_period_services');
