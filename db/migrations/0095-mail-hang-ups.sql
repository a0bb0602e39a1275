-- The message that was being fetched each time the connection was lost, until the folder is whole.
alter table mail_folders add column hang_up_uids text[] not null default '{}';
