-- Stock moved between two scans, and nobody knows whether the piece that left had been scanned.
alter table inventory_lines add is_doubtful boolean not null default false;
