alter table campaign_recipients
  add column lead_id uuid,
  add foreign key (company_id, lead_id) references leads on delete cascade;
create index on campaign_recipients (company_id, lead_id) where lead_id is not null;
