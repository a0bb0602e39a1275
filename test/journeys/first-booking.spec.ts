import { expect } from '@playwright/test';
import { runServe } from '#test/support/command.ts';
import { awaitMail } from '#test/support/http.ts';
import { choose, expectSoundScreen, gridPoint, phone, test } from '#test/support/journey.ts';
import { codeIn } from '#test/support/mailbox.ts';
import { password } from '#test/support/samples.ts';
import { fill, finish, next } from '#test/support/wizard.ts';

const runs = [];
test.afterEach(() => Promise.all(runs.map((run) => run.stop())));

function start(options) {
  runs.push(runServe(options));
  return runs.at(-1).ready();
}

test('from an empty installation to an online booking that survives a kill', async ({
  openPage,
}) => {
  const server = await start();
  const owner = await openPage({ baseURL: server.url });
  const dialog = owner.getByRole('dialog').last();

  await test.step('register', async () => {
    await owner.goto('/');
    await owner.getByRole('tab', { name: 'Register' }).click();
    await owner.getByLabel('Company name').fill('Rózsa Szalon');
    await owner.getByLabel('Your name').fill('Rózsa Nagy');
    await owner.getByLabel('Email').fill('rozsa@example.test');
    await expect(owner.getByRole('button', { name: 'Send verification code' })).toBeDisabled();
    await owner.getByLabel('Password', { exact: true }).fill(password);
    await owner.getByRole('button', { name: 'Send verification code' }).click();
    await expect(owner.getByText('outbox folder')).toBeVisible();
    await expect(owner.getByRole('button', { name: 'Create account' })).toBeDisabled();
    await owner
      .getByLabel('Digit 1')
      .pressSequentially(codeIn(await awaitMail(server.dataFolder, 'rozsa@example.test')), {
        delay: 30,
      });
    await owner.getByRole('button', { name: 'Create account' }).click();
  });

  await test.step('set up the location and its hours', async () => {
    await expect(owner).toHaveURL('/initial-setup');
    await owner.goto('/calendar');
    await expect(owner).toHaveURL('/initial-setup');
    await next(owner, 'What do you offer?');
    await next(owner, 'Basic settings');
    await choose(owner, 'Country', 'Austria');
    await expect(owner.getByLabel('Usual VAT rate')).toHaveValue('20');
    await choose(owner, 'Country', 'Germany');
    await expect(owner.getByLabel('Usual VAT rate')).toHaveValue('19');
    await owner.getByLabel('Usual VAT rate').fill('5');
    await choose(owner, 'Country', 'Hungary');
    await expect(owner.getByRole('combobox', { name: 'Currency' })).toHaveValue(/Forint/);
    await expect(owner.getByLabel('Usual VAT rate')).toHaveValue('5');
    await choose(owner, 'Language for customers', 'English');
    await next(owner, 'Location');
    await expect(owner.getByRole('combobox', { name: 'Time zone' })).toHaveValue('Europe/Budapest');
    await owner.getByRole('button', { name: 'Next' }).click();
    await expect(owner.getByLabel('Address')).toBeFocused();
    await fill(owner, { Address: 'Rózsa utca 5.', 'Postal code': '1077', City: 'Budapest' });
    for (const day of ['Saturday', 'Sunday'])
      await owner.getByRole('checkbox', { name: day }).check();
    await owner.getByLabel('Monday: until').fill('18');
    await owner.getByRole('button', { name: 'Monday: copy' }).click();
    await expect(owner.getByLabel('Sunday: until')).toHaveValue(/6:00\sPM/);
    await expectSoundScreen(owner);
    await next(owner, 'Billing');
    await owner.getByRole('radio', { name: 'Later' }).check();
    await next(owner, 'Users and permissions');
    await next(owner, 'Services');
    await finish(owner);
    await owner.getByRole('link', { name: 'Start using Daybook' }).click();
  });

  await test.step('add an employee and a service', async () => {
    await owner.getByRole('link', { name: 'Add employee' }).click();
    await dialog.getByLabel('Name').fill('Anna Kiss');
    await dialog.getByRole('textbox', { name: 'Email' }).fill('anna@example.test');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(owner.getByRole('row', { name: 'Anna Kiss' })).toBeVisible();
    await owner.getByRole('link', { name: 'Services' }).click();
    await owner.getByRole('button', { name: 'Add service' }).first().click();
    await dialog.getByLabel('Name').fill('Haircut');
    await dialog.getByLabel('Price').fill('12 500');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(owner.getByRole('row', { name: 'Haircut' })).toContainText(/Anna Kiss.*12,500/);
  });

  await test.step('book a new customer two days from now', async () => {
    await owner.getByRole('link', { name: 'Calendar' }).click();
    for (let days = 0; days < 2; days += 1) {
      const before = await owner.getByRole('button', { name: 'choose a date' }).innerText();
      await owner.getByRole('button', { name: 'Next' }).click();
      await expect(owner.getByRole('button', { name: 'choose a date' })).not.toHaveText(before);
    }
    const { x, y } = await gridPoint(owner, 'Anna Kiss', '10:00 AM');
    await owner.mouse.click(x, y);
    await dialog.getByRole('combobox', { name: 'Customer' }).fill('Kovács Éva');
    await owner.getByRole('option', { name: 'as a new customer' }).click();
    await dialog.getByLabel('Phone').fill('06 30 111 2222');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(owner.getByRole('dialog')).toHaveCount(1);
    await choose(dialog, 'Service', 'Haircut');
    await dialog.getByRole('button', { name: 'Book' }).click();
    await expect(owner.getByRole('button', { name: 'Kovács Éva' })).toContainText(
      /10:00.*11:00.*Haircut/,
    );
  });

  const guest = await openPage({ ...phone, baseURL: server.url });
  await test.step('a customer books on her phone, and the open calendar shows it', async () => {
    const date = new URL(owner.url()).searchParams.get('date');
    await guest.goto('/book/rozsa-szalon');
    await guest.getByRole('button', { name: 'Haircut' }).tap();
    await guest.getByRole('button', { name: 'Anna Kiss' }).tap();
    await guest
      .getByTitle(
        new Date(date).toLocaleDateString('en-US', { dateStyle: 'full', timeZone: 'UTC' }),
      )
      .tap();
    await expect(guest.getByRole('button', { name: /^11:00/ })).toBeVisible();
    await expect(guest.getByRole('button', { name: /^10:/ })).toHaveCount(0);
    await guest.getByRole('button', { name: /^2:00/ }).tap();
    await guest.getByLabel('Name').fill('Gina Guest');
    await guest.getByLabel('Email').fill('gina@example.test');
    await guest.getByRole('button', { name: 'Confirm booking' }).tap();
    await expect(guest.getByRole('heading', { name: 'You are booked' })).toBeVisible();
    await expectSoundScreen(guest);
    await expect(owner.getByRole('button', { name: 'Gina Guest' })).toContainText(/2:00.*3:00/);
  });

  await test.step('after a kill the calendar reconnects, and the mailed link cancels', async () => {
    const link = /http\S+\/visit\/\S+/.exec(
      (await awaitMail(server.dataFolder, 'gina@example.test')).text,
    )[0];
    await server.stop('SIGKILL');
    await expect(owner.getByText('Reconnecting')).toBeVisible();
    await start({ dataFolder: server.dataFolder, flags: ['--port', new URL(server.url).port] });
    await expect(owner.getByText('Connected', { exact: true })).toBeVisible();
    await owner.reload();
    await expect(owner.getByRole('button', { name: 'Gina Guest' })).toBeVisible();

    await guest.goto(link);
    await guest.getByRole('button', { name: 'Cancel booking' }).tap();
    await guest.getByRole('button', { name: 'Yes, cancel it' }).tap();
    await expect(guest.getByRole('heading', { name: 'This booking is cancelled' })).toBeVisible();
    await expect(owner.getByRole('button', { name: 'Gina Guest' })).toHaveCount(0);
    await expect(owner.getByRole('button', { name: 'Kovács Éva' })).toBeVisible();
  });
});
