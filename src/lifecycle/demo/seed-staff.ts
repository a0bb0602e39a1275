import { allRights, type Right } from '#core/rights.ts';
import { addDays } from '#core/time/dates.ts';
import { dateInZone } from '#core/time/zones.ts';
import { setPassword } from '#organisation/auth/server/change-password.ts';
import type { EmployeeFields } from '#organisation/employees/schemas.ts';
import { readEmployee } from '#organisation/employees/server/read-employees.ts';
import { createEmployee, updateEmployee } from '#organisation/employees/server/save-employee.ts';
import { createCategory } from '#organisation/permissions/server/save-category.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { demoLocations, demoOwner } from './salon.ts';
import type { DemoSalon } from './seed-people.ts';

const stylistRights: Right[] = [
  'home.schedule',
  'calendar.create',
  'calendar.edit',
  'customers.view',
  'services.view',
];
const receptionRights: Right[] = [
  ...stylistRights,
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

/** Who may do what, what each person does, and hours beyond a plain week. */
export async function seedStaff(scope: StaffScope, salon: DemoSalon): Promise<void> {
  const manager = await createCategory(scope, {
    name: 'Manager',
    rights: allRights.filter((right) => !['company.edit', 'company.create'].includes(right)),
  });
  const reception = await createCategory(scope, { name: 'Receptionist', rights: receptionRights });
  const stylist = await createCategory(scope, {
    name: 'Stylist',
    rights: stylistRights,
    ownCalendarOnly: true,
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
