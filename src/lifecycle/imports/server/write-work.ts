import { readProduct } from '#catalogue/products/server/read-products.ts';
import { createProduct, updateProduct } from '#catalogue/products/server/save-product.ts';
import { createCategory } from '#catalogue/services/server/categories.ts';
import { readService } from '#catalogue/services/server/read-services.ts';
import { createService, updateService } from '#catalogue/services/server/save-service.ts';
import { postMovement } from '#commerce/stock/server/post-movement.ts';
import { enterStock, stockMode } from '#commerce/stock/server/stock-mode.ts';
import { createVoucher } from '#commerce/vouchers/server/save-voucher.ts';
import { pickKeys } from '#core/collections.ts';
import { watchForReminders } from '#messaging/notifications/server/remind.ts';
import { updateCompany } from '#organisation/company/server/update-company.ts';
import { createEmployee } from '#organisation/employees/server/save-employee.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { readLead } from '#relations/crm/server/read-leads.ts';
import { createLead, updateLead } from '#relations/crm/server/save-lead.ts';
import { carryOverCustomers } from '#relations/customers/server/carry-over.ts';
import { readCustomer } from '#relations/customers/server/read-customers.ts';
import { updateCustomer } from '#relations/customers/server/save-customer.ts';
import { carryOverVisits } from '#scheduling/appointments/server/carry-over.ts';
import type { Change, ImportedType, Work } from './steps.ts';

/** `before` holds the old values of what was changed. */
export type Written = { recordType: ImportedType; recordId: string; before?: object };

/** What each piece of work wrote, its own record first. Customers and visits are written together. */
export async function writeWork(scope: StaffScope, works: readonly Work[]): Promise<Written[][]> {
  const written = new Map<Work, Written[]>();
  await carryOverCustomers(
    scope,
    works.filter((work) => work.type === 'customer'),
  );
  for (const work of works) written.set(work, await writeOne(scope, work));

  const visits = works.filter((work) => work.type === 'appointment');
  const ids =
    visits.length > 0
      ? await carryOverVisits(
          scope,
          visits.map(({ visit }) => visit),
        )
      : [];
  for (const [index, work] of visits.entries()) {
    const recordId = ids[index] ?? '';
    written.set(work, [{ recordType: 'appointment', recordId }]);
    if (work.visit.notify) await watchForReminders(scope, { recordId, kind: 'appointment' }, false);
  }
  return works.map((work) => written.get(work) ?? []);
}

async function writeOne(scope: StaffScope, work: Work): Promise<Written[]> {
  const one = (recordType: ImportedType, { id }: { id: string }): Written[] => [
    { recordType, recordId: id },
  ];
  switch (work.type) {
    case 'appointment':
      return [];
    case 'customer':
      return one('customer', work);
    case 'match':
      return one(work.recordType, work);
    case 'change':
      return [
        {
          recordType: work.change.recordType,
          recordId: work.change.id,
          before: await applyChange(scope, work.change),
        },
      ];
    case 'service':
      return one('service', await createService(scope, { ...work.fields, id: work.id }));
    case 'serviceCategory':
      return one(
        'serviceCategory',
        await createCategory(scope, { id: work.id, name: work.category }),
      );
    case 'employee':
      return one('employee', await addEmployee(scope, work));
    case 'product':
      return addProduct(scope, work);
    case 'stockMode':
      if ((await stockMode(scope)) === 'disabled')
        await updateCompany(scope, { stockManagementLevel: 'basic' });
      return [];
    case 'giftCard':
      return one(
        'giftCard',
        await createVoucher(scope, { ...work.fields, kind: 'giftCard', isCarriedOver: true }),
      );
    case 'lead':
      return one('lead', await createLead(scope, work.fields));
  }
}

/** Returns the values that it replaced. */
export async function applyChange(scope: StaffScope, change: Change): Promise<object> {
  const { id } = change;
  const readers = {
    customer: readCustomer,
    service: readService,
    product: readProduct,
    lead: readLead,
  };
  const before: Record<string, unknown> = await readers[change.recordType](scope, { id });
  if (change.recordType === 'customer')
    await updateCustomer(scope, { ...change.fields, id, allowDuplicate: true });
  else if (change.recordType === 'service') await updateService(scope, { ...change.fields, id });
  else if (change.recordType === 'product') await updateProduct(scope, { ...change.fields, id });
  else await updateLead(scope, { ...change.fields, id });
  return pickKeys(before, Object.keys(change.fields));
}

/** A file has no address for her, so she gets one that cannot exist, and no notifications. */
function addEmployee(
  scope: StaffScope,
  { id, employee, locationId }: Extract<Work, { type: 'employee' }>,
): Promise<{ id: string }> {
  return createEmployee(scope, {
    id,
    name: employee,
    email: `${id.slice(0, 8)}@imported.invalid`,
    baseLocationId: locationId,
    notificationAreas: [],
  });
}

async function addProduct(
  scope: StaffScope,
  { fields, stock, cost }: Extract<Work, { type: 'product' }>,
): Promise<Written[]> {
  const { id: productId } = await createProduct(scope, fields);
  const written: Written[] = [{ recordType: 'product', recordId: productId }];
  for (const { locationId, quantity } of stock) {
    await enterStock(scope);
    const recordId = await postMovement(scope, {
      type: 'initial_stock',
      productId,
      quantity,
      locationId,
      toLocationId: locationId,
      unitPrice: cost,
    });
    written.push({ recordType: 'stock', recordId });
  }
  return written;
}
