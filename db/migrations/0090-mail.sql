create table mail_accounts (
  company_id uuid not null references companies,
  id uuid not null default gen_random_uuid(),
  name text not null,
  email text not null,
  display_name text,
  signature text,
  imap_host text not null,
  imap_port integer not null,
  imap_security text not null check (imap_security in ('none', 'tls', 'starttls')),
  smtp_host text not null,
  smtp_port integer not null,
  smtp_security text not null check (smtp_security in ('none', 'tls', 'starttls')),
  username text not null,
  sealed_password text not null,
  smtp_username text,
  sealed_smtp_password text,
  sync_interval_minutes integer not null default 5,
  active boolean not null default true,
  -- With no such account, the company's mail goes through the operator's managed service.
  sends_company_mail boolean not null default false,
  status text not null default 'syncing' check (status in ('connected', 'syncing', 'error', 'testing')),
  problem text check (problem in ('network', 'connection', 'security', 'authentication', 'server', 'privateHost')),
  sync_progress integer not null default 0,
  sync_due_at timestamptz,
  sync_claim uuid,
  sync_claimed_until timestamptz,
  synced_at timestamptz,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  primary key (company_id, id),
  unique (company_id, email),
  check (active or not sends_company_mail)
);
create unique index on mail_accounts (company_id) where sends_company_mail;
call protect_table('mail_accounts');

create table mail_folders (
  company_id uuid not null,
  id uuid not null default gen_random_uuid(),
  account_id uuid not null,
  name text not null,
  role text check (role in ('inbox', 'drafts', 'sent', 'archive', 'junk', 'trash')),
  -- Null until the server has the folder.
  path text,
  is_deleted boolean not null default false,
  uid_validity text,
  -- What arrives with this UID or a higher one is news, and not the first download.
  first_new_uid bigint,
  -- The server's counters when the folder was last whole. While they stand, there is nothing to do.
  synced_state text,
  primary key (company_id, id),
  unique (company_id, account_id, role),
  foreign key (company_id, account_id) references mail_accounts on delete cascade
);
call protect_table('mail_folders');

-- A row holds what people want, and in the server_ columns and uid what the server last had.
-- A sync sends the difference.
create table mail_messages (
  company_id uuid not null,
  id uuid not null default gen_random_uuid(),
  account_id uuid not null,
  folder_id uuid not null,
  restore_folder_id uuid,
  status text not null check (status in ('received', 'blank', 'draft', 'sent')),
  seen boolean not null,
  flagged boolean not null default false,
  answered boolean not null default false,
  is_purged boolean not null default false,
  revision integer not null default 0,
  server_folder_id uuid,
  uid bigint,
  server_seen boolean not null,
  server_flagged boolean not null default false,
  server_answered boolean not null default false,
  server_revision integer not null default 0,
  is_pending boolean not null generated always as (
    is_purged or revision <> server_revision or coalesce(folder_id <> server_folder_id, false)
    or seen <> server_seen or flagged <> server_flagged or answered <> server_answered
  ) stored,
  fingerprint text not null,
  message_id text,
  in_reply_to text,
  reference_ids text[] not null default '{}',
  from_name text not null,
  from_address text not null,
  recipients jsonb not null,
  subject text not null,
  preview text not null,
  text text not null,
  -- As it came. It is sanitised whenever it is read.
  html text,
  is_complete boolean not null default true,
  has_attachments boolean not null default false,
  search_text text not null,
  dated_at timestamptz not null,
  draft_content text,
  forwarded_html text,
  answers_id uuid,
  sending_until timestamptz,
  primary key (company_id, id),
  unique (company_id, server_folder_id, uid),
  foreign key (company_id, account_id) references mail_accounts on delete cascade,
  foreign key (company_id, folder_id) references mail_folders on delete cascade,
  foreign key (company_id, server_folder_id) references mail_folders on delete cascade
);
create index on mail_messages (company_id, folder_id, dated_at, id);
create index on mail_messages (company_id, account_id, id) where is_pending;
create index on mail_messages (company_id, folder_id) where not seen;
create index on mail_messages (company_id, fingerprint) where uid is null;
call protect_table('mail_messages');

-- Who a message is from or to. A customer's mail is what has her address here.
create table mail_correspondents (
  company_id uuid not null,
  mail_id uuid not null,
  address text not null,
  primary key (company_id, mail_id, address),
  foreign key (company_id, mail_id) references mail_messages on delete cascade
);
create index on mail_correspondents (company_id, address);
call protect_table('mail_correspondents');

create table mail_attachments (
  company_id uuid not null,
  id uuid not null default gen_random_uuid(),
  position bigint generated by default as identity,
  mail_id uuid not null,
  name text not null,
  content_type text not null,
  -- Set for a picture that the message's own HTML shows.
  content_id text,
  size integer not null,
  content bytea not null,
  primary key (company_id, id),
  foreign key (company_id, mail_id) references mail_messages on delete cascade
);
create index on mail_attachments (company_id, mail_id);
call protect_table('mail_attachments');

create table mail_templates (
  company_id uuid not null references companies,
  id uuid not null default gen_random_uuid(),
  name text not null,
  category text,
  subject text not null,
  content text not null,
  search_text text not null,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  primary key (company_id, id)
);
call protect_table('mail_templates');

alter table notices add column action text;
