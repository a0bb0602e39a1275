import { sql } from 'kysely';

/** For a query on `appointments`. A time that was held for a deposit and given back unpaid was never a booking. */
export const wasBooked = sql<boolean>`(appointments.status <> 'cancelled' or appointments.id not in (
  select unnest(appointment_ids) from online_payments where online_payments.status in ('waiting', 'released', 'late')))`;
