import { expect } from '@playwright/test';
import { awaitMail, eventually } from '#test/support/http.ts';
import { choose, expectSoundScreen, inDays, phone, test } from '#test/support/journey.ts';
import { newEmail } from '#test/support/samples.ts';
import { createPhone } from '#test/support/sms-phone.ts';

const book = ({ call, locationId, customer, service, employee }) =>
  call('POST /appointments', {
    locationId,
    customerId: customer.id,
    start: `${inDays(5)}T10:00:00Z`,
    items: [{ serviceId: service.id, employeeId: employee.id }],
  });

test('an owner words a confirmation, chooses it, and finds it on the appointment', async ({
  ownerPage: page,
  salon,
  server,
}) => {
  const email = newEmail();
  await salon.call(`PATCH /customers/${salon.customer.id}`, { email });
  await page.goto('/templates?open=new');
  const form = page.getByRole('dialog', { name: 'New template' });
  await form.getByLabel('Name').fill('Friendly');
  await form.getByRole('textbox', { name: 'Subject' }).fill('See you, ');
  await form.getByRole('button', { name: 'Insert a keyword in the subject' }).click();
  await page.getByRole('menuitem', { name: 'Customer’s name' }).click();
  await form.getByRole('textbox', { name: 'Email text' }).fill('We booked:');
  await form.getByRole('button', { name: 'Keyword', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Service or event' }).click();
  await expect(form.getByText('We booked:Haircut')).toBeVisible();
  await form.getByLabel('SMS text').fill('Győző {{tiem}}');
  await expect(form.getByText(/UCS-2 · 14 characters · 1 segment/)).toBeVisible();
  await form.getByRole('button', { name: 'Save' }).click();
  await expect(
    form.getByText('This kind of message has no keyword {{tiem}}.').first(),
  ).toBeVisible();
  await form.getByLabel('SMS text').fill('At {{time}}');
  await form.getByRole('button', { name: 'Save' }).click();
  await expect(form).toBeHidden();

  await page.goto('/company/notification-settings');
  await choose(page.getByRole('group', { name: 'Booked' }), 'Template', 'Friendly');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Notification settings saved')).toBeVisible();
  const { id } = await book(salon);
  expect((await awaitMail(server.dataFolder, email)).subject).toBe('See you, Szűcs Győző');

  await page.goto(`/calendar?date=${inDays(5)}&open=${id}`);
  await page.getByRole('tab', { name: 'Messages' }).click();
  await page.getByRole('button', { name: /Booked.*Sent/ }).click();
  await page.getByRole('button', { name: 'Send again' }).click();
  await page
    .getByRole('dialog', { name: 'Send this message again?' })
    .getByRole('button', { name: 'Send again' })
    .click();
  await expect(page.getByRole('button', { name: /Booked.*Sent/ })).toHaveCount(2);

  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Notify the customer').uncheck();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect.poll(async () => (await salon.call(`GET /appointments/${id}`)).notify).toBe(false);
});

test('a phone is paired from its page, shows as online, and its failure is a notice', async ({
  ownerPage: page,
  openPage,
  salon,
  server,
}) => {
  await page.goto('/company/sms-system');
  await page.getByRole('radio', { name: 'Your Android phone' }).check();
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Pair a phone' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('Desk');
  await page.getByRole('dialog').getByRole('textbox', { name: 'Phone' }).fill('06 30 111 2222');
  const answer = page.waitForResponse('**/sms/pairings');
  await page.getByRole('button', { name: 'Show the code' }).click();
  await expect(page.getByRole('img', { name: 'QR code for pairing' })).toBeVisible();

  const handset = await openPage(phone);
  await handset.goto((await (await answer).json()).pageUrl);
  await expectSoundScreen(handset);
  const app = createPhone(server.url);
  await app.signUp(await handset.getByLabel('Private Token').inputValue());
  const stream = await app.connect();
  await expect(page.getByText('The phone is paired.')).toBeVisible();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).last().click();
  await expect(page.getByRole('group', { name: 'Desk' })).toContainText('Online');

  await book(salon);
  await app.report(
    await eventually(async () => (await app.fetchMessages())[0]),
    'Failed',
    'No service',
  );
  await expect(
    page.getByText('+36 30 123 4567: It could not be delivered (No service)'),
  ).toBeVisible();
  expect(await page.getByText('A message to Szűcs Győző failed').count()).toBe(0);
  await page.getByRole('button', { name: 'Deactivate' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Deactivate' }).click();
  await expect(page.getByRole('group', { name: 'Inactive device' })).toContainText('Reactivate');
  await stream.ended;
});
