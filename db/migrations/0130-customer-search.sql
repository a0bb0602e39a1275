create extension if not exists pg_trgm;
create extension if not exists btree_gin;

create index customers_search on customers using gin (company_id, search_text gin_trgm_ops);

-- Under row-level security the planner uses no index for LIKE, so this keeps to the company by itself.
-- It is planned at each call, because the best plan depends on the company and the word.
create function customers_like(pattern text) returns setof customers
language plpgsql stable security definer set search_path from current as $$
begin
  return query execute 'select * from customers where company_id = $1 and search_text like $2'
    using current_company_id(), pattern;
end $$;
revoke execute on function customers_like from public;
grant execute on function customers_like to pg_database_owner;
