alter table employees
  add check (position in ('owner', 'manager', 'admin', 'receptionist', 'hairdresser', 'barber', 'beautician', 'nailTechnician', 'masseur', 'therapist', 'doctor', 'trainer', 'assistant', 'employee')),
  add column "references" text,
  add column invitation_hash text,
  add column invitation_expires_at timestamptz,
  add column image_id uuid,
  add foreign key (company_id, image_id) references files;

-- Invitations are counted by the hour.
create index on changes (company_id, occurred_at) where type = 'employee.invited';

-- Weekly hours, from a date until the next plan's. Before her first, an employee follows her base location.
create table employee_plans (
  company_id uuid not null,
  employee_id uuid not null,
  valid_from date not null,
  follows_location boolean not null,
  alternates boolean not null,
  primary key (company_id, employee_id, valid_from),
  foreign key (company_id, employee_id) references employees on delete cascade
);
call protect_table('employee_plans');

insert into employee_plans
select company_id, id, '1900-01-01', false, false from employees where not uses_location_hours;
alter table employees drop column uses_location_hours;

alter table employee_hours
  add column valid_from date not null default '1900-01-01',
  add column is_alternate boolean not null default false,
  add foreign key (company_id, employee_id, valid_from) references employee_plans on delete cascade;
alter table employee_hours alter column valid_from drop default;
