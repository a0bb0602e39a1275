import type { Updateable } from 'kysely';
import { isSame } from '#core/collections.ts';
import { unknownReference } from '#core/errors.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Tables } from '#platform/database/database.ts';
import { brokenConstraint, searchTextOf } from '#platform/database/queries.ts';
import { lockRow, requireLive } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { toPriceColumns } from '../rules/price-columns.ts';
import { toProcessingColumns } from '../rules/processing.ts';
import type { NewService, Service, ServiceChanges } from '../schemas.ts';
import { checkService } from './check-service.ts';
import { readService, serviceSubject } from './read-services.ts';
import { saveLists } from './save-lists.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'service.needsChanged': { serviceId: string };
    'service.remindersChanged': object;
  }
}

export async function createService(
  scope: Scope,
  input: NewService & { id?: string },
): Promise<Service> {
  const service = { ...input, vatRate: input.vatRate ?? (await readCompany(scope)).baseVat };
  checkService(service);
  await requireCategory(scope, input.categoryId);
  const { id } = await scope.db
    .insertInto('services')
    .values({
      ...toColumns(service),
      name: service.name,
      durationMinutes: service.durationMinutes,
      vatRate: service.vatRate,
      sortOrder: await nextSortOrder(scope),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainTemplate);
  await saveLists(scope, id, input);

  const after = await readService(scope, { id });
  await recordChange(scope, serviceSubject, { verb: 'created', id, after });
  return after;
}

export async function updateService(
  scope: Scope,
  { id, expected, ...changes }: ServiceChanges,
): Promise<Service> {
  // A category is locked before its services, as when it is deleted.
  await requireCategory(scope, changes.categoryId);
  await lockRow(scope, 'services', id);
  const before = await readService(scope, { id });
  refuseStale(before, expected);
  const service = withChanges(before, changes);
  checkService(service);

  await scope.db
    .updateTable('services')
    .set({ ...toColumns(service), updatedAt: scope.now.toISOString() })
    .where('id', '=', id)
    .execute()
    .catch(explainTemplate);
  const { employeeIds, employeeTerms } = service;
  const staffChanged = changes.employeeIds ?? changes.employeeTerms;
  await saveLists(scope, id, staffChanged ? { ...changes, employeeIds, employeeTerms } : changes);

  const after = await readService(scope, { id });
  if (!isSame(before.resources, after.resources))
    await runHook(scope, 'service.needsChanged', { serviceId: after.id });
  if (!isSame(before.reminderMinutes, after.reminderMinutes))
    await runHook(scope, 'service.remindersChanged', {});
  await recordChange(scope, serviceSubject, { verb: 'updated', id, before, after });
  return after;
}

/** One kind of deposit replaces the other, and an employee who leaves takes her terms along. */
function withChanges(before: Service, changes: Partial<NewService>): NewService {
  const { id, categoryName, ...fields } = before;
  const { employeeIds = before.employeeIds } = changes;
  return {
    ...fields,
    ...(changes.depositAmount || changes.depositPercent
      ? { depositAmount: null, depositPercent: null }
      : {}),
    employeeTerms: before.employeeTerms.filter(({ employeeId }) =>
      employeeIds.includes(employeeId),
    ),
    ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  };
}

function toColumns(service: NewService): Updateable<Tables['services']> {
  const {
    prices,
    processing = null,
    paymentSchedule,
    descriptions,
    localPrices,
    locationIds,
    employeeIds,
    employeeTerms,
    resources,
    products,
    ...columns
  } = service;
  return {
    ...columns,
    ...toPriceColumns(prices),
    ...toProcessingColumns(processing),
    scheduleType: paymentSchedule?.type ?? null,
    scheduleShares: paymentSchedule?.shares ?? null,
    searchText: searchTextOf(service.name),
  };
}

function explainTemplate(error: unknown): never {
  throw brokenConstraint(error) === 'services_template' ? unknownReference('templateId') : error;
}

function requireCategory(scope: Scope, id: string | null | undefined): Promise<void> {
  return requireLive(scope, 'serviceCategories', id ? [id] : [], 'categoryId');
}

/** Services stand by name until someone arranges them. From then on a new one comes last. */
async function nextSortOrder(scope: Scope): Promise<number> {
  const { last } = await scope.db
    .selectFrom('services')
    .select((eb) => eb.fn.max('sortOrder').as('last'))
    .executeTakeFirstOrThrow();
  return last ? last + 1 : 0;
}
