import { allRights, type Right } from '#core/rights.ts';
import type { Level } from '../schemas.ts';

const staffRights: Right[] = [
  'home.schedule',
  'calendar.create',
  'calendar.edit',
  'customers.view',
  'services.view',
];
const receptionRights: Right[] = [
  ...staffRights,
  'home.employees',
  'home.cash',
  'home.openCash',
  'finance.view',
  'finance.sell',
  'finance.discount',
  'vouchers.view',
  'orders.view',
  'orders.edit',
  'customers.edit',
  'customers.create',
  'customers.contactDetails',
  'employees.view',
  'invoices.view',
  'invoices.edit',
  'invoices.create',
  'products.view',
  'stock.view',
];

export const levelRights: Record<Level, { rights: Right[]; ownCalendarOnly?: boolean }> = {
  manager: { rights: [...allRights] },
  staff: { rights: staffRights, ownCalendarOnly: true },
  receptionist: { rights: receptionRights },
};
