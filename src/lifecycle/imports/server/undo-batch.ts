import type { Selectable } from 'kysely';
import type { Logger } from 'pino';
import { deleteProduct } from '#catalogue/products/server/save-product.ts';
import { deleteCategory } from '#catalogue/services/server/categories.ts';
import { deleteService } from '#catalogue/services/server/delete-service.ts';
import { postMovement } from '#commerce/stock/server/post-movement.ts';
import { lockStock } from '#commerce/stock/server/stock-mode.ts';
import { deleteVoucher, updateVoucher } from '#commerce/vouchers/server/save-voucher.ts';
import { deleteEmployee } from '#organisation/employees/server/delete-employee.ts';
import type { Tables } from '#platform/database/database.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { deleteItem } from '#relations/crm/server/deleted-items.ts';
import { takeBackCustomers } from '#relations/customers/server/carry-over.ts';
import { takeBackVisits } from '#scheduling/appointments/server/carry-over.ts';
import { lockTime } from '#scheduling/availability/server/spans.ts';
import { allOrEach } from './attempt.ts';
import { findTouched } from './find-touched.ts';
import { type ImportRow, noteProgress, saveNotes } from './import-rows.ts';
import { changeSchema } from './steps.ts';
import { importWords } from './wording.ts';
import { applyChange } from './write-work.ts';

type Imported = Selectable<Tables['importedRecords']>;

const mostTogether = 200;
const mostOneByOne = 20;

/** Takes back the last records, and says whether there were any. One that was touched a moment ago stays. */
export async function undoBatch(
  scope: StaffScope,
  row: ImportRow,
  logger: Logger,
): Promise<boolean> {
  const { db } = scope;
  const last = await db
    .selectFrom('importedRecords')
    .selectAll()
    .where('importId', '=', row.id)
    .where('action', 'in', ['created', 'updated'])
    .orderBy('position', 'desc')
    .limit(mostTogether)
    .execute();
  if (last.length === 0) {
    await db
      .deleteFrom('importedRecords')
      .where('importId', '=', row.id)
      .where('action', '=', 'unchanged')
      .execute();
    return false;
  }
  let slow = 0;
  const records = last.filter((record) => (slow += isBulk(record) ? 0 : 1) <= mostOneByOne);
  if (row.kind === 'appointments') await lockTime(scope);
  const touched = new Set(await findTouched(scope, row, idsOf(records)));
  const deletionReason = importWords(row.language)('undoReason');
  await allOrEach(
    scope,
    records.filter(({ recordId }) => !touched.has(recordId)),
    (some) => takeBack(scope, some, deletionReason),
    ({ recordId }, error, cause) => {
      if (error.code === 'INTERNAL_ERROR')
        logger.error({ err: cause, importId: row.id }, 'undo step failed');
      touched.add(recordId);
    },
  );

  // What is gone stays marked, because rows that were deleted with it still refer to others.
  const gone = idsOf(
    records.filter(({ action, recordId }) => action === 'created' && !touched.has(recordId)),
  );
  await db
    .updateTable('importedRecords')
    .set({ action: 'undone', rowKey: null, fingerprint: null, before: null })
    .where(isAnyOf('recordId', gone))
    .execute();
  await db
    .deleteFrom('importedRecords')
    .where('importId', '=', row.id)
    .where(isAnyOf('recordId', idsOf(records)))
    .where('action', '<>', 'undone')
    .execute();
  if (touched.size > 0)
    await saveNotes(scope, row.id, [
      {
        line: 0,
        cells: [],
        isSkipped: false,
        text: importWords(row.language)('remarks.stayed', { total: touched.size }),
      },
    ]);
  await noteProgress(scope, row.id, {});
  return true;
}

function isBulk({ action, recordType }: Imported): boolean {
  return action === 'created' && (recordType === 'customer' || recordType === 'appointment');
}

function idsOf(records: readonly Imported[]): string[] {
  return records.map(({ recordId }) => recordId);
}

async function takeBack(
  scope: StaffScope,
  records: readonly Imported[],
  deletionReason: string,
): Promise<void> {
  const bulk = (type: Imported['recordType']): string[] =>
    idsOf(records.filter((record) => isBulk(record) && record.recordType === type));
  if (bulk('appointment').length > 0) await takeBackVisits(scope, bulk('appointment'));
  if (bulk('customer').length > 0) await takeBackCustomers(scope, bulk('customer'));
  for (const { recordType, recordId: id, action, before } of records) {
    if (action === 'updated')
      await applyChange(scope, changeSchema.parse({ recordType, id, fields: before }));
    else if (recordType === 'service') await deleteService(scope, { id });
    else if (recordType === 'serviceCategory') await deleteCategory(scope, { id });
    else if (recordType === 'employee') await deleteEmployee(scope, { id });
    else if (recordType === 'product') await deleteProduct(scope, { id });
    else if (recordType === 'lead') await deleteItem(scope, 'lead', { id, deletionReason });
    else if (recordType === 'stock') await takeOffShelf(scope, id, deletionReason);
    else if (recordType === 'giftCard') {
      await updateVoucher(scope, { id, kind: 'giftCard', customerId: null });
      await deleteVoucher(scope, { id, kind: 'giftCard' });
    }
  }
}

/** The ledger is only ever added to. The correction counts as a part of the import. */
async function takeOffShelf(scope: StaffScope, id: string, notes: string): Promise<void> {
  await lockStock(scope);
  const { productId, quantity, locationId } = await scope.db
    .selectFrom('stockMovements')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const recordId = await postMovement(scope, {
    type: 'adjustment',
    productId,
    quantity,
    locationId,
    fromLocationId: locationId,
    notes,
  });
  await scope.db
    .insertInto('importedRecords')
    .values({ importId: scope.importId ?? '', recordType: 'stock', recordId, action: 'undone' })
    .execute();
}
