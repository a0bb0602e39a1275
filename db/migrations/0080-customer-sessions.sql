-- A sign-in on the public page. It holds only while the customer has the address that was proved.
create table customer_sessions (
  company_id uuid not null,
  token_hash text not null,
  customer_id uuid not null,
  email text not null,
  last_used_at timestamptz not null,
  primary key (company_id, token_hash),
  foreign key (company_id, customer_id) references customers on delete cascade
);
call protect_table('customer_sessions');

alter table verification_codes
  drop constraint verification_codes_purpose_check,
  add constraint verification_codes_purpose_check
    check (purpose in ('registration', 'password-reset', 'customer-sign-in'));
