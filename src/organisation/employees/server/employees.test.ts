import sharp from 'sharp';
import { expect, test } from 'vitest';
import { allRights } from '#core/rights.ts';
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

test('each field takes its own right, and no other right will do', async () => {
  const salon = await createSalon();
  const { id } = salon.employee;
  const fieldsByRight = {
    'employees.edit': {
      name: 'Anni',
      email: newEmail(),
      phone: null,
      position: 'barber',
      active: true,
    },
    'employees.permissions': { permissionCategoryId: null },
    'employees.calendar': { showInCalendar: false },
    'employees.locationAndColor': { baseLocationId: salon.locationId, color: '#112233' },
    'employees.workingHours': {
      workingHours: [],
      alternateHours: [],
      upcomingHours: [],
      specialHours: [],
    },
    'employees.notifications': {
      notificationAreas: ['allEvents'],
      notificationChannels: ['email'],
    },
    'employees.references': { references: 'Diploma' },
    'employees.description': { description: 'Kind' },
  };
  for (const [right, fields] of Object.entries(fieldsByRight)) {
    const others = await salon.signInWith(allRights.filter((held) => held !== right));
    const refused = await refusal(others.api.employees.update({ id, ...fields }));
    expect([refused.code, Object.keys(refused.fields).toSorted()]).toEqual([
      'FORBIDDEN',
      Object.keys(fields).toSorted(),
    ]);
    const holder = await salon.signInWith([right]);
    expect(await holder.api.employees.update({ id, ...fields })).toMatchObject(fields);
  }
});

test('adding an employee takes the basic details, and the rest only with their rights', async () => {
  const salon = await createSalon();
  const { api } = await salon.signInWith(['employees.create']);
  const basics = {
    name: 'Cili',
    email: newEmail(),
    baseLocationId: salon.locationId,
    position: 'trainer',
  };
  expect((await refusal(api.employees.create({ ...basics, workingHours: [] }))).fields).toEqual({
    workingHours: { rule: 'noRight' },
  });
  expect(await api.employees.create(basics)).toMatchObject({
    ...basics,
    permissionCategoryId: null,
    hasPassword: false,
  });
});

test('a photo is replaced when rotated, survives a bad upload, and goes with its employee', async () => {
  const salon = await createSalon();
  const { id, api } = await salon.signInWith([]);
  const stored = async () =>
    (await salon.inScope(({ db }) => db.selectFrom('files').select('id').execute())).map(
      (row) => row.id,
    );
  const png = await sharp({ create: { width: 40, height: 20, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const file = new File([png], 'me.png');

  await api.profile.setPhoto({ file });
  const { imageId } = await api.profile.rotatePhoto();
  const bad = await refusal(api.profile.setPhoto({ file: new File(['text'], 'me.png') }));
  expect(bad.fields.file.rule).toBe('imageType');
  expect(await stored()).toEqual([imageId]);
  expect((await api.auth.session()).user.imageId).toBe(imageId);
  expect((await salon.api.employees.lookup()).data).toContainEqual(
    expect.objectContaining({ id, imageId }),
  );

  await api.profile.deletePhoto();
  expect((await refusal(api.profile.rotatePhoto())).code).toBe('NOT_FOUND');
  await salon.api.employees.setPhoto({ id, file });
  expect(await stored()).toHaveLength(1);
  await salon.api.employees.delete({ id });
  expect(await stored()).toEqual([]);
});

test('a day off or being switched off lists the bookings that it strands, and can be saved anyway', async () => {
  const { api, book, employee } = await createSalon();
  const { id } = await book(tuesday('10:00'));
  const dayOff = { id: employee.id, specialHours: [{ date: '2027-03-02', periods: [] }] };
  expect(await refusal(api.employees.update(dayOff))).toMatchObject({
    code: 'STRANDS_BOOKINGS',
    data: { appointments: [{ id }] },
  });
  for (const off of [{ active: false }, { showInCalendar: false }])
    expect((await refusal(api.employees.update({ id: employee.id, ...off }))).code).toBe(
      'STRANDS_BOOKINGS',
    );
  expect((await api.employees.update({ ...dayOff, keepStranded: true })).specialHours).toHaveLength(
    1,
  );
});

test('one’s own email is changed in the profile alone, which asks for the password', async () => {
  const { api, ownerId: id, email } = await createSalon();
  const changed = refusal(api.employees.update({ id, email: 'new@example.test' }));
  expect((await changed).fields).toMatchObject({ email: { rule: 'ownEmail' } });
  expect((await api.employees.update({ id, email, name: 'Olga Otter' })).name).toBe('Olga Otter');
});
