import { expect, test } from 'vitest';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { newEmail } from '#test/support/samples.ts';

test('a new employee follows the location’s hours, in the default colour', async () => {
  const { employee, locationId, api } = await createSalon();
  expect(employee).toMatchObject({ color: '#027be3', workingHours: null, registerType: 'added' });
  const { data } = await api.availability.workingDays({
    locationId,
    from: '2027-03-02',
    to: '2027-03-02',
  });
  expect(data.find((day) => day.employeeId === employee.id).workPeriods).toEqual([
    { start: '09:00', end: '17:00' },
  ]);
});

test('an address is unique within a company, until its employee is deleted', async () => {
  const { api, employee, addEmployee } = await createSalon();
  expect((await refusal(addEmployee({ email: employee.email.toUpperCase() }))).code).toBe(
    'EMPLOYEE_EMAIL_IN_USE',
  );
  await api.employees.delete(employee);
  expect((await addEmployee({ email: employee.email })).email).toBe(employee.email);
});

test('the last Admin can be neither deleted nor deactivated', async () => {
  const { api, ownerId: id } = await createSalon();
  expect((await refusal(api.employees.delete({ id }))).code).toBe('LAST_ADMIN');
  expect((await refusal(api.employees.update({ id, active: false }))).code).toBe('LAST_ADMIN');
});

test('nobody can take over a colleague with more rights by changing her address', async () => {
  const salon = await createSalon();
  const { api } = await salon.signInWith(['employees.edit']);
  expect((await refusal(api.employees.update({ id: salon.ownerId, email: newEmail() }))).code).toBe(
    'FORBIDDEN',
  );
  expect(
    (await api.employees.update({ id: salon.employee.id, email: 'anna@example.test' })).email,
  ).toBe('anna@example.test');
});

test('a deleted employee keeps her name in past appointments', async () => {
  const salon = await createSalon();
  const booked = await salon.book(tuesday('10:00'));
  expect((await refusal(salon.api.employees.delete(salon.employee))).code).toBe(
    'HAS_FUTURE_BOOKINGS',
  );
  salon.setNow(tuesday('11:00'));
  await salon.api.employees.delete(salon.employee);
  expect((await salon.api.appointments.get(booked)).items[0].employeeName).toBe('Anna');
  expect((await salon.api.services.get(salon.service)).employeeIds).toEqual([]);
});
