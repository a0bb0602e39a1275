import { invite } from '#organisation/auth/server/grant-access.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { employeeColors } from '#organisation/employees/rules/colors.ts';
import { createEmployee, updateEmployee } from '#organisation/employees/server/save-employee.ts';
import type { Category } from '#organisation/permissions/schemas.ts';
import { listCategories } from '#organisation/permissions/server/read-categories.ts';
import { createCategory } from '#organisation/permissions/server/save-category.ts';
import type { Scope, StaffScope } from '#platform/operations/scope.ts';
import { levelRights } from '../rules/levels.ts';
import type { Level, Setup } from '../schemas.ts';
import { wordsIn } from './words.ts';

/** Created on first use, and named in the company's language. */
export async function categoryOf(scope: Scope, level: Level): Promise<Category> {
  const name = wordsIn((await readCompany(scope)).defaultLanguage)(`levels.${level}`);
  const known = (await listCategories(scope)).find((category) => category.name === name);
  return known ?? createCategory(scope, { name, ...levelRights[level] });
}

/** Returns those who can be booked. */
export async function addTeam(
  scope: StaffScope,
  { employees = [], showAdminInCalendar = true }: Setup,
  baseLocationId: string,
): Promise<string[]> {
  const team = [
    await updateEmployee(scope, {
      id: scope.actor.id,
      baseLocationId,
      showInCalendar: showAdminInCalendar,
    }),
  ];
  for (const { level, invite: isInvited, ...fields } of employees) {
    const employee = await createEmployee(scope, {
      ...fields,
      color: employeeColors[team.length % employeeColors.length],
      baseLocationId,
      position: level === 'staff' ? 'employee' : level,
      permissionCategoryId: (await categoryOf(scope, level)).id,
    });
    if (isInvited) await invite(scope, employee);
    team.push(employee);
  }
  return team.filter(({ showInCalendar }) => showInCalendar).map(({ id }) => id);
}
