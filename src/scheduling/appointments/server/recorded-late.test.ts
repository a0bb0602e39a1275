import { expect, test } from 'vitest';
import { createSender } from '#test/support/messaging.ts';

test('a visit sends messages once it is moved out of the past, and none when it is moved into it', async () => {
  const { api, book, work, smtp } = await createSender();
  const past = { start: '2027-02-28T16:00:00+01:00', pastVisit: true };
  const { id } = await book(past.start, past);
  await api.appointments.update({ id, start: '2027-03-09T10:00:00+01:00' });
  await work();
  expect(smtp.mails).toHaveLength(1);

  await api.appointments.update({ id, ...past });
  await work();
  expect(smtp.mails).toHaveLength(1);
});
