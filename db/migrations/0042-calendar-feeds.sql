create table calendar_feeds (
  company_id uuid not null,
  employee_id uuid not null,
  token_hash text not null,
  created_at timestamptz not null,
  primary key (company_id, employee_id),
  unique (company_id, token_hash),
  foreign key (company_id, employee_id) references employees
);
call protect_table('calendar_feeds');
