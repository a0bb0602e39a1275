import { unique } from '#core/collections.ts';
import type { Right } from '#core/rights.ts';
import type { EmployeeFields } from '../schemas.ts';

export type EmployeeField = keyof EmployeeFields;

const rightOfField: Record<EmployeeField, Right> = {
  name: 'employees.edit',
  email: 'employees.edit',
  phone: 'employees.edit',
  position: 'employees.edit',
  active: 'employees.edit',
  permissionCategoryId: 'employees.permissions',
  showInCalendar: 'employees.calendar',
  baseLocationId: 'employees.locationAndColor',
  color: 'employees.locationAndColor',
  workingHours: 'employees.workingHours',
  alternateHours: 'employees.workingHours',
  upcomingHours: 'employees.workingHours',
  specialHours: 'employees.workingHours',
  notificationAreas: 'employees.notifications',
  notificationChannels: 'employees.notifications',
  references: 'employees.references',
  description: 'employees.description',
};

/** Each lets some field of an employee be changed. */
export const editingRights = unique(Object.values(rightOfField));

export function isEmployeeField(name: string): name is EmployeeField {
  return Object.hasOwn(rightOfField, name);
}

/** Whoever adds an employee also gives the basic details and the base location. */
export function rightToSet(field: EmployeeField, isNew: boolean): Right {
  const right = rightOfField[field];
  const isBasic = right === 'employees.edit' || field === 'baseLocationId';
  return isNew && isBasic ? 'employees.create' : right;
}
