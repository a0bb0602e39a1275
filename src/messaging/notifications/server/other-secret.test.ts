import { expect, test } from 'vitest';
import { createSecrets } from '#platform/secrets.ts';
import { createSender } from '#test/support/messaging.ts';
import { refusal, tuesday } from '#test/support/salon.ts';
import { runMessaging } from './jobs.ts';

test('under another secret, old messages are listed without their text and hold up no new one', async () => {
  const salon = await createSender();
  await salon.book(tuesday('10:00'), { notify: true });
  await runMessaging(salon.runtime, salon.companyId, ['reminders']);

  salon.runtime.secrets = createSecrets('another secret altogether');
  await salon.book(tuesday('12:00'), { notify: true });
  await salon.work();
  const [old, fresh] = await salon.history({ channel: 'email' });
  expect([old.failure, old.text, fresh.status]).toEqual(['unreadable', '', 'sent']);
  expect((await refusal(salon.api.messages.resend(old))).code).toBe('OTHER_SECRET');
});
