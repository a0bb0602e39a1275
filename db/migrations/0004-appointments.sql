create table appointments (
  company_id uuid not null,
  id uuid not null default gen_random_uuid(),
  location_id uuid not null,
  customer_id uuid,
  guest_name text,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  status text not null default 'active' check (status in ('active', 'completed', 'cancelled', 'no-show')),
  source text not null check (source in ('staff', 'online')),
  currency text not null,
  notes text,
  -- What an online booker typed. It never changes the customer's record.
  booker_name text,
  booker_email text,
  booker_language text,
  cancellation_reason text,
  cancelled_at timestamptz,
  version integer not null default 1,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  primary key (company_id, id),
  foreign key (company_id, location_id) references locations,
  foreign key (company_id, customer_id) references customers,
  check (customer_id is not null or guest_name is not null),
  check (ends_at > starts_at and ends_at - starts_at <= interval '12 hours')
);
create index on appointments (company_id, location_id, starts_at);
create index on appointments (company_id, customer_id, starts_at);
call protect_table('appointments');

-- Name, price and timing are copied when booked, so a later change to the service leaves them alone.
create table appointment_items (
  company_id uuid not null,
  id uuid not null default gen_random_uuid(),
  appointment_id uuid not null,
  position integer not null,
  service_id uuid not null,
  employee_id uuid not null,
  service_name text not null,
  price bigint not null check (price >= 0),
  vat_rate numeric(5, 2) not null,
  duration_minutes integer not null check (duration_minutes > 0),
  buffer_before_minutes integer not null,
  buffer_after_minutes integer not null,
  processing_starts_after_minutes integer,
  processing_minutes integer,
  primary key (company_id, id),
  unique (company_id, appointment_id, position) deferrable initially deferred,
  foreign key (company_id, appointment_id) references appointments on delete cascade,
  foreign key (company_id, service_id) references services,
  foreign key (company_id, employee_id) references employees
);
call protect_table('appointment_items');

-- All held time. A span is at most a day long, so that a range of starts finds every overlap.
create table spans (
  company_id uuid not null,
  id uuid not null default gen_random_uuid(),
  appointment_id uuid not null,
  employee_id uuid not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  overbooked boolean not null default false,
  primary key (company_id, id),
  foreign key (company_id, appointment_id) references appointments on delete cascade,
  foreign key (company_id, employee_id) references employees,
  check (ends_at > starts_at and ends_at - starts_at <= interval '24 hours'),
  constraint spans_never_overlap
    exclude using gist (employee_id with =, tstzrange(starts_at, ends_at) with &&) where (not overbooked)
);
create index on spans (company_id, employee_id, starts_at) include (ends_at, appointment_id);
create index on spans (company_id, appointment_id);
call protect_table('spans');
