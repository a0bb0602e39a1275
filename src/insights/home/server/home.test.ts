import { expect, test } from 'vitest';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';

test('each panel follows its own right, and shows today alone', async () => {
  const { book, signInWith, setNow, locationId } = await createSalon();
  const [{ id }] = [await book(tuesday('10:00')), await book('2027-03-03T10:00:00+01:00')];
  const [desk, planner] = [
    await signInWith(['home.schedule']),
    await signInWith(['home.employees']),
  ];
  setNow(tuesday('00:30'));
  expect((await desk.api.home.schedule({ locationId })).data).toMatchObject([{ id }]);
  expect(
    (await planner.api.home.working({ locationId })).data.map(({ employeeName }) => employeeName),
  ).toContain('Anna');
  expect([
    (await refusal(desk.api.home.working({ locationId }))).code,
    (await refusal(planner.api.home.schedule({ locationId }))).code,
  ]).toEqual(['FORBIDDEN', 'FORBIDDEN']);
});
