-- Files live here, so that one backup is whole and any process can serve them. A file never changes.
create table files (
  company_id uuid not null references companies,
  id uuid not null default gen_random_uuid() unique,
  content_type text not null,
  content bytea not null,
  is_public boolean not null,
  created_at timestamptz not null,
  primary key (company_id, id)
);
call protect_table('files', 'select, insert, delete');
