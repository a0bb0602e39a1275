alter table events
  add vat_rate numeric(5, 2) check (vat_rate between 0 and 100),
  add vat_category text check (vat_category in ('S', 'Z', 'E', 'AE', 'K', 'G', 'O')),
  add vat_exemption_reason text;
update events set vat_rate = base_vat from companies where companies.id = company_id;
alter table events alter vat_rate set not null;
