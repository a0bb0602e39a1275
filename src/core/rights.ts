// The permissions manager draws these lists. Labels are in `organisation/permissions/messages`.

/** A menu is a screen with its records. `create` includes delete. */
export const menus = [
  'calendar',
  'customers',
  'employees',
  'services',
  'events',
  'sessions',
  'products',
  'resources',
  'finance',
  'invoices',
  'vouchers',
  'orders',
  'stock',
  'templates',
  'crm',
  'email',
  'campaigns',
  'locations',
  'company',
] as const;
export type Menu = (typeof menus)[number];
const levels = ['view', 'edit', 'create'] as const;

/** Rights beside a menu's levels. Each begins with the screen that it belongs to. */
export const fineRights = [
  'home.schedule',
  'home.employees',
  'home.cash',
  'home.openCash',
  'home.allRegisters',
  'analytics.open',
  'analytics.export',
  'calendar.overbook',
  'calendar.pastVisits',
  'calendar.export',
  'customers.contactDetails',
  'customers.messages',
  'customers.resendMessages',
  'customers.export',
  'employees.password',
  'employees.permissions',
  'employees.calendar',
  'employees.notifications',
  'employees.locationAndColor',
  'employees.workingHours',
  'employees.references',
  'employees.description',
  'employees.commission',
  'finance.sell',
  'finance.discount',
  'finance.storno',
  'finance.revenue',
  'finance.export',
  'stock.export',
  'crm.reports',
  'crm.export',
  'invoices.late',
  'invoices.settings',
] as const;

/** Levels that can also be ticked one by one, so that either is granted without the other. */
export const separateLevels = ['calendar.create', 'calendar.edit'] as const;

/** These count on other screens too, so they do not open their own menu. */
export const standaloneRights: readonly Right[] = [
  'customers.contactDetails',
  'finance.sell',
  'finance.discount',
];

/** Beside `edit` and `create`, those that are for changing things. */
const changingRights: readonly Right[] = [
  'home.openCash',
  'calendar.overbook',
  'calendar.pastVisits',
  'customers.resendMessages',
  'employees.password',
  'employees.permissions',
  'employees.calendar',
  'employees.notifications',
  'employees.locationAndColor',
  'employees.workingHours',
  'employees.references',
  'employees.description',
  'finance.sell',
  'finance.discount',
  'finance.storno',
  'invoices.late',
];

/** What is still of use to a company that can only read and export. */
export function readingRights(held: readonly string[]): string[] {
  return held.filter((right) => !/\.(edit|create)$/.test(right) && !meets([right], changingRights));
}

export type Right = `${Menu}.${(typeof levels)[number]}` | (typeof fineRights)[number] | 'admin';

/** Those that a category can be given. */
export const allRights: readonly Right[] = [
  ...menus.flatMap((menu) => levels.map((level): Right => `${menu}.${level}`)),
  ...fineRights,
];

/** An Admin holds one more, for what no other category may do. */
export const adminRights: readonly Right[] = [...allRights, 'admin'];

/** One right, any of several, or just being signed in. */
export type Requirement = Right | readonly Right[] | 'signedIn';

export function meets(held: readonly string[], requirement: Requirement): boolean {
  if (requirement === 'signedIn') return true;
  if (typeof requirement === 'string') return held.includes(requirement);
  return requirement.some((right) => held.includes(right));
}
