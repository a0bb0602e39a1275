// Keeps the periods' lists right when what they name is deleted or merged.
import { unique } from '#core/collections.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { periodSubject } from './read-periods.ts';
import { lockPeriod, saveLists, updatePeriod } from './save-period.ts';

const lists = {
  locationId: { table: 'bookingPeriodLocations', field: 'locationIds' },
  employeeId: { table: 'bookingPeriodEmployees', field: 'employeeIds' },
  customerId: { table: 'bookingPeriodCustomers', field: 'dedicatedUsers' },
  serviceId: { table: 'bookingPeriodServices', field: 'dedicatedServices' },
} as const;
type Column = keyof typeof lists;

export async function leavePeriods(
  scope: Scope,
  deleted: Partial<Record<Column, string>>,
): Promise<void> {
  for (const column of ['locationId', 'employeeId', 'customerId', 'serviceId'] as const) {
    const id = deleted[column];
    if (id) await replaceInPeriods(scope, column, id, []);
  }
}

export function moveCustomerPeriods(
  scope: Scope,
  { fromId, toId }: { fromId: string; toId: string },
): Promise<void> {
  return replaceInPeriods(scope, 'customerId', fromId, [toId]);
}

async function replaceInPeriods(
  scope: Scope,
  column: Column,
  oldId: string,
  newIds: string[],
): Promise<void> {
  const { table, field } = lists[column];
  const rows = await scope.db
    .selectFrom(table)
    .select('periodId')
    .where(column, '=', oldId)
    .orderBy('periodId')
    .execute();
  for (const { periodId: id } of rows) {
    const before = (await lockPeriod(scope, id))[field];
    const ids = unique([...before.filter((other) => other !== oldId), ...newIds]);
    await saveLists(scope, id, { [field]: ids });
    await recordChange(scope, periodSubject, {
      verb: 'updated',
      id,
      before: { [field]: before },
      after: { [field]: ids },
    });
    // With its last employee gone, it would cover everyone's time.
    if (ids.length === 0 && (column === 'employeeId' || column === 'locationId'))
      await updatePeriod(scope, { id, active: false });
  }
}
