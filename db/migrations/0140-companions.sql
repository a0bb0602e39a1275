-- Who comes along to a visit: another customer, or a guest's name.
create table appointment_companions (
  company_id uuid not null,
  appointment_id uuid not null,
  position integer not null,
  customer_id uuid,
  guest_name text,
  primary key (company_id, appointment_id, position),
  foreign key (company_id, appointment_id) references appointments on delete cascade,
  foreign key (company_id, customer_id) references customers,
  check ((customer_id is null) <> (guest_name is null))
);
create index on appointment_companions (company_id, customer_id);
call protect_table('appointment_companions');
