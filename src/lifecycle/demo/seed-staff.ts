import { allRights } from '#core/rights.ts';
import { addDays } from '#core/time/dates.ts';
import { dateInZone } from '#core/time/zones.ts';
import { levelRights } from '#lifecycle/setup/rules/levels.ts';
import { categoryOf } from '#lifecycle/setup/server/first-team.ts';
import { setPassword } from '#organisation/auth/server/change-password.ts';
import type { EmployeeFields } from '#organisation/employees/schemas.ts';
import { readEmployee } from '#organisation/employees/server/read-employees.ts';
import { createEmployee, updateEmployee } from '#organisation/employees/server/save-employee.ts';
import { createCategory, updateCategory } from '#organisation/permissions/server/save-category.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { demoLocations, demoOwner } from './salon.ts';
import type { DemoSalon } from './seed-people.ts';

/** Who may do what, what each person does, and hours beyond a plain week. */
export async function seedStaff(scope: StaffScope, salon: DemoSalon): Promise<void> {
  const manager = await updateCategory(scope, {
    id: (await categoryOf(scope, 'manager')).id,
    rights: allRights.filter((right) => !['company.edit', 'company.create'].includes(right)),
  });
  const reception = await categoryOf(scope, 'receptionist');
  const stylist = await createCategory(scope, {
    name: 'Stylist',
    ...levelRights.staff,
  });

  const { downtown, buda } = salon.locationIds;
  const today = dateInZone(demoLocations.downtown.timeZone, scope.now);
  const details: Record<string, Partial<EmployeeFields>> = {
    [demoOwner.name]: { description: 'Founded the salon, and still cuts and colours every day.' },
    'Eszter Kiss': {
      email: 'stylist@demo.test',
      position: 'hairdresser',
      description: 'Soft, natural-looking colour that grows out well.',
      references: 'Master colourist. Eight years of bridal styling.',
    },
    'Bence Tóth': { position: 'barber', description: 'Classic cuts and hot-towel shaves.' },
    'Lilla Varga': {
      position: 'nailTechnician',
      description: 'Gel nails and unhurried pedicures.',
      specialHours: [{ date: addDays(today, 9), periods: [] }],
    },
    'Sofia Marin': { position: 'beautician', description: 'Facials for sensitive skin.' },
    'Dóra Szabó': {
      position: 'manager',
      permissionCategoryId: manager.id,
      description: 'Runs the Buda studio, and loves a sharp bob.',
    },
    'Márk Balogh': {
      position: 'barber',
      description: 'Fades, beards and longer men’s styles.',
      alternateHours: [2, 3, 4, 5, 6].map((weekday) => ({
        weekday,
        start: '09:00',
        end: '14:00',
        locationId: buda,
      })),
    },
  };
  for (const { id } of salon.employees) {
    const { name, permissionCategoryId } = await readEmployee(scope, { id });
    const { email } = await updateEmployee(scope, {
      id,
      permissionCategoryId: permissionCategoryId ?? stylist.id,
      ...details[name],
    });
    if (email === 'stylist@demo.test') await setPassword(scope, id, demoOwner.password);
  }

  const receptionist = await createEmployee(scope, {
    name: 'Kinga Halász',
    email: 'reception@demo.test',
    position: 'receptionist',
    baseLocationId: downtown,
    showInCalendar: false,
    permissionCategoryId: reception.id,
  });
  await setPassword(scope, receptionist.id, demoOwner.password);
}
