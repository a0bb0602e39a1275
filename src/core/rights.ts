/** A menu is a screen with its records. `create` includes delete. */
const menus = [
  'calendar',
  'customers',
  'employees',
  'services',
  'products',
  'resources',
  'locations',
  'company',
] as const;
const levels = ['view', 'edit', 'create'] as const;

/** Rights beside a menu's levels. Each begins with the screen that it belongs to. */
const fineRights = ['home.schedule', 'home.employees', 'customers.contactDetails'] as const;

export type Right =
  | `${(typeof menus)[number]}.${(typeof levels)[number]}`
  | (typeof fineRights)[number];

export const allRights: readonly Right[] = [
  ...menus.flatMap((menu) => levels.map((level): Right => `${menu}.${level}`)),
  ...fineRights,
];

/** One right, any of several, or just being signed in. */
export type Requirement = Right | readonly Right[] | 'signedIn';

export function meets(held: readonly string[], requirement: Requirement): boolean {
  if (requirement === 'signedIn') return true;
  if (typeof requirement === 'string') return held.includes(requirement);
  return requirement.some((right) => held.includes(right));
}
