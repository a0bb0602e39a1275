import { sql } from 'kysely';
import type { Rules } from './rule.ts';

export const stockRules: Rules = {
  'A stock level is not the sum of its movements': sql`
    select product_id as id from stock_levels full join (
      select product_id, entry.location_id, sum(change) as total from stock_entries entry join stock_movements on stock_movements.id = movement_id
      group by 1, 2) as moved using (product_id, location_id)
    where coalesce(quantity, 0) <> coalesce(total, 0)`,

  'A batch is not the sum of its movements': sql`
    select id from stock_batches left join (select batch_id, sum(change) as total from stock_entries group by 1) as moved on batch_id = id
    where quantity <> coalesce(total, 0)`,

  'Stock went below zero': sql`
    select product_id as id from (
      select product_id, sum(change) over (partition by product_id, entry.location_id order by movement.position, entry.position) as held
      from stock_entries entry join stock_movements movement on movement.id = movement_id) as running
    where held < 0`,

  'A stock movement’s entries do not make its quantity': sql`
    select id from stock_movements left join (
      select movement_id, sum(greatest(change, 0)) as added, sum(greatest(-change, 0)) as taken from stock_entries group by 1) as entries on movement_id = id
    where coalesce(added, 0) <> quantity * (to_location_id is not null)::int or coalesce(taken, 0) <> quantity * (from_location_id is not null)::int`,
};
