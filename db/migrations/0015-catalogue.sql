create table products (
  company_id uuid not null references companies,
  id uuid not null default gen_random_uuid(),
  name text not null,
  description text,
  barcode text,
  unit text not null
    check (unit in ('pc', 'box', 'pack', 'set', 'bottle', 'tube', 'ml', 'l', 'g', 'kg', 'm', 'cm', 'hour', 'day', 'month', 'year')),
  content_quantity numeric(12, 3) check (content_quantity > 0),
  content_unit text
    check (content_unit in ('pc', 'box', 'pack', 'set', 'bottle', 'tube', 'ml', 'l', 'g', 'kg', 'm', 'cm', 'hour', 'day', 'month', 'year')),
  price bigint not null default 0 check (price >= 0),
  vat_rate numeric(5, 2) not null check (vat_rate between 0 and 100),
  vat_category text check (vat_category in ('S', 'Z', 'E', 'AE', 'K', 'G', 'O')),
  vat_exemption_reason text,
  stockable boolean not null default true,
  webshop boolean not null default false,
  active boolean not null default true,
  search_text text not null default '',
  created_at timestamptz not null,
  updated_at timestamptz not null,
  archived_at timestamptz,
  primary key (company_id, id),
  check (num_nulls(content_quantity, content_unit) in (0, 2))
);
create unique index products_barcode on products (company_id, barcode) where archived_at is null;
call protect_table('products');

-- In both tables of local prices, no location means every one, and no currency the company's.
create table product_prices (
  company_id uuid not null,
  product_id uuid not null,
  position integer not null,
  location_id uuid,
  currency text,
  price bigint not null check (price >= 0),
  primary key (company_id, product_id, position),
  foreign key (company_id, product_id) references products on delete cascade,
  foreign key (company_id, location_id) references locations,
  check (num_nulls(location_id, currency) < 2)
);
call protect_table('product_prices');

create table resources (
  company_id uuid not null references companies,
  id uuid not null default gen_random_uuid(),
  name text not null,
  unit text not null default 'pc'
    check (unit in ('pc', 'box', 'pack', 'set', 'bottle', 'tube', 'ml', 'l', 'g', 'kg', 'm', 'cm', 'hour', 'day', 'month', 'year')),
  total_quantity integer not null default 0 check (total_quantity >= 0),
  in_repair integer not null default 0 check (in_repair >= 0),
  active boolean not null default true,
  search_text text not null default '',
  created_at timestamptz not null,
  updated_at timestamptz not null,
  archived_at timestamptz,
  primary key (company_id, id)
);
call protect_table('resources');

create table resource_locations (
  company_id uuid not null,
  resource_id uuid not null,
  location_id uuid not null,
  quantity integer not null check (quantity > 0),
  primary key (company_id, resource_id, location_id),
  foreign key (company_id, resource_id) references resources on delete cascade,
  foreign key (company_id, location_id) references locations
);
call protect_table('resource_locations');

create table resource_employees (
  company_id uuid not null,
  resource_id uuid not null,
  employee_id uuid not null,
  primary key (company_id, resource_id, employee_id),
  foreign key (company_id, resource_id) references resources on delete cascade,
  foreign key (company_id, employee_id) references employees
);
call protect_table('resource_employees');

create table resource_products (
  company_id uuid not null,
  resource_id uuid not null,
  product_id uuid not null,
  primary key (company_id, resource_id, product_id),
  foreign key (company_id, resource_id) references resources on delete cascade,
  foreign key (company_id, product_id) references products
);
call protect_table('resource_products');

create table service_categories (
  company_id uuid not null references companies,
  id uuid not null default gen_random_uuid(),
  name text not null,
  sort_order integer not null,
  archived_at timestamptz,
  primary key (company_id, id)
);
create unique index service_categories_name on service_categories (company_id, lower(name))
  where archived_at is null;
call protect_table('service_categories');

alter table services
  alter column basic_price drop not null,
  add column category_id uuid,
  add column admin_access_only boolean not null default false,
  add column vat_category text check (vat_category in ('S', 'Z', 'E', 'AE', 'K', 'G', 'O')),
  add column vat_exemption_reason text,
  add column schedule_type text check (schedule_type in ('percentage', 'fixed')),
  add column schedule_shares numeric(15, 2)[],
  add foreign key (company_id, category_id) references service_categories,
  add check (coalesce(greatest(basic_price, premium_price, vip_price), 0) > 0),
  add check (num_nulls(schedule_type, schedule_shares) in (0, 2));

alter table service_employees
  add column duration_minutes integer check (duration_minutes between 1 and 720),
  add column basic_price bigint check (basic_price > 0),
  add column premium_price bigint check (premium_price > 0),
  add column vip_price bigint check (vip_price > 0);

create table service_prices (
  company_id uuid not null,
  service_id uuid not null,
  position integer not null,
  location_id uuid,
  currency text,
  basic_price bigint check (basic_price > 0),
  premium_price bigint check (premium_price > 0),
  vip_price bigint check (vip_price > 0),
  primary key (company_id, service_id, position),
  foreign key (company_id, service_id) references services on delete cascade,
  foreign key (company_id, location_id) references locations,
  check (num_nulls(location_id, currency) < 2)
);
call protect_table('service_prices');

create table service_descriptions (
  company_id uuid not null,
  service_id uuid not null,
  language text not null,
  text text not null,
  primary key (company_id, service_id, language),
  foreign key (company_id, service_id) references services on delete cascade
);
call protect_table('service_descriptions');

create table service_resources (
  company_id uuid not null,
  service_id uuid not null,
  resource_id uuid not null,
  position integer not null,
  quantity integer not null check (quantity > 0),
  primary key (company_id, service_id, resource_id),
  foreign key (company_id, service_id) references services on delete cascade,
  foreign key (company_id, resource_id) references resources
);
call protect_table('service_resources');

-- The quantity is in the unit of the product's content, or without one in its own unit.
create table service_products (
  company_id uuid not null,
  service_id uuid not null,
  product_id uuid not null,
  position integer not null,
  quantity numeric(12, 3) not null check (quantity > 0),
  primary key (company_id, service_id, product_id),
  foreign key (company_id, service_id) references services on delete cascade,
  foreign key (company_id, product_id) references products
);
call protect_table('service_products');
