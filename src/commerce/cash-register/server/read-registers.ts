import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { unique } from '#core/collections.ts';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { epochMinute } from '#core/time/dates.ts';
import { dateInZone, formatInZone } from '#core/time/zones.ts';
import { allLocations, readLocation } from '#organisation/locations/server/read-locations.ts';
import type { Tables } from '#platform/database/database.ts';
import { paginate } from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import { requireKnown } from '#platform/operations/known-ids.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type {
  CashEntry,
  CurrentQuery,
  DrawerState,
  Register,
  RegisterDetails,
  RegisterQuery,
} from '../schemas.ts';
import { ownLocationId, requireOwnLocation } from './till.ts';

export const cashReaders = ['home.cash', 'home.openCash'] as const;
export const registerSubject: Subject = {
  name: 'cashRegister',
  message: 'DAILY_CASH',
  audience: [...cashReaders, 'finance.sell'],
};

type Row = Omit<Register, 'overnight' | 'expectedBalance' | 'actualBalance' | 'difference'> & {
  counted: number;
  timeZone: string;
};

export async function readRegister(scope: Scope, { id }: { id: string }): Promise<RegisterDetails> {
  const row = await selectRegisters(scope)
    .where('cashRegisters.id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  await requireOwnLocation(scope, row.locationId);
  const entries = await scope.db
    .selectFrom('cashEntries as entry')
    .leftJoin('employees', 'employees.id', 'entry.employeeId')
    .leftJoin('transactions', 'transactions.id', 'entry.transactionId')
    .select(['entry.id', 'entry.type', 'amount', 'transactionId', 'entry.createdAt'])
    .select(['number as transactionNumber', 'employees.name as employeeName'])
    .select((eb) => eb.fn.coalesce('reason', 'transactions.name').as('reason'))
    .where('registerId', '=', id)
    .orderBy('entry.position')
    .execute();
  return {
    ...toRegister(scope, row),
    transactions: entries.map((entry) => ({
      ...entry,
      createdAt: formatInZone(row.timeZone, epochMinute(entry.createdAt)),
    })),
  };
}

export async function findOpenRegister(
  scope: Scope,
  { locationId, currency }: { locationId: string; currency: string },
): Promise<Register | undefined> {
  const row = await selectRegisters(scope)
    .where('locationId', '=', locationId)
    .where('currency', '=', currency)
    .where('status', '=', 'open')
    .executeTakeFirst();
  return row && toRegister(scope, row);
}

export async function listRegisters(scope: Scope, query: RegisterQuery): Promise<Page<Register>> {
  await requireKnown(scope, query);
  let registers = selectRegisters(scope).orderBy('cashRegisters.position', 'desc');
  for (const id of [query.locationId, await ownLocationId(scope)])
    if (id !== undefined) registers = registers.where('locationId', '=', id);
  const { data, totalCount } = await paginate(registers, query);
  return { data: data.map((row) => toRegister(scope, row)), totalCount };
}

/** Each drawer that the reader may see: one for every location and currency. */
export async function listDrawers(
  scope: Scope,
  query: CurrentQuery,
): Promise<{ data: DrawerState[] }> {
  const own = await ownLocationId(scope);
  const asked = query.locationId
    ? [await readLocation(scope, { id: query.locationId })]
    : await allLocations(scope);
  const latest = selectRegisters(scope).where(
    'cashRegisters.id',
    'in',
    scope.db
      .selectFrom('cashRegisters')
      .select('id')
      .distinctOn(['locationId', 'currency'])
      .$if(query.date !== undefined, (all) => all.where('date', '<=', query.date ?? null))
      .orderBy('locationId')
      .orderBy('currency')
      .orderBy('position', 'desc'),
  );
  const registers = (await latest.execute()).map((row) => toRegister(scope, row));
  const data = asked
    .filter(({ id }) => own === undefined || own === id)
    .flatMap(({ id: locationId, name: locationName, currencies, timeZone, active }) => {
      const here = registers.filter((register) => register.locationId === locationId);
      const open = here.filter(({ status }) => status === 'open').map(({ currency }) => currency);
      const date = query.date ?? dateInZone(timeZone, scope.now);
      return unique([...(active || query.locationId ? currencies : []), ...open]).map(
        (currency): DrawerState => {
          const last = here.find((register) => register.currency === currency);
          const register = last && (last.status === 'open' || last.date === date) ? last : null;
          const status = register?.status ?? 'notOpened';
          return {
            locationId,
            locationName,
            currency,
            register,
            status,
            lastCounted: last?.actualBalance ?? null,
          };
        },
      );
    });
  return { data: data.filter(({ currency }) => currency === (query.currency ?? currency)) };
}

function selectRegisters(
  scope: Scope,
): SelectQueryBuilder<Tables, 'cashRegisters' | 'locations', Row> {
  const total = (type: CashEntry['type']): RawBuilder<number> =>
    sql`(select coalesce(sum(amount), 0)::bigint from cash_entries where register_id = cash_registers.id and type = ${type})`;
  return scope.db
    .selectFrom('cashRegisters')
    .innerJoin('locations', 'locations.id', 'cashRegisters.locationId')
    .select(['cashRegisters.id', 'locationId', 'name as locationName', 'timeZone'])
    .select(['currency', 'date', 'status', 'notes'])
    .select([
      total('opening').as('openingBalance'),
      total('sale').as('sales'),
      total('manual_in').as('cashIn'),
      sql<number>`-${total('manual_out')}`.as('cashOut'),
      total('closing').as('counted'),
    ]);
}

function toRegister(scope: Scope, { counted, timeZone, ...row }: Row): Register {
  const expectedBalance = row.openingBalance + row.sales + row.cashIn - row.cashOut;
  const isOpen = row.status === 'open';
  return {
    ...row,
    expectedBalance,
    overnight: isOpen && row.date < dateInZone(timeZone, scope.now),
    actualBalance: isOpen ? null : expectedBalance + counted,
    difference: isOpen ? null : counted,
  };
}
