import { expect } from '@playwright/test';
import { awaitMail } from '#test/support/http.ts';
import { expectSoundScreen, signIn, test } from '#test/support/journey.ts';
import { codeIn } from '#test/support/mailbox.ts';

test('a forgotten password is reset in four steps, which signs other browsers out', async ({
  openPage,
  ownerPage,
  salon,
  server,
}) => {
  await ownerPage.goto('/customers');
  await expect(ownerPage.getByText('Szűcs Győző')).toBeVisible();
  const page = await openPage();
  const button = (name) => page.getByRole('button', { name, exact: true });
  await page.goto('/');
  await page.getByLabel('Email').fill(salon.email);
  await page.getByLabel('Password', { exact: true }).fill('Forgotten-1');
  await page.keyboard.press('Escape');
  await button('Sign in').click();
  await expect(page.getByText('Invalid email or password')).toBeVisible();
  await expectSoundScreen(page);

  await page.getByRole('tab', { name: 'Forgot password' }).click();
  await expect(button('Next')).toBeDisabled();
  await page.getByLabel('Company name').fill(salon.companyName);
  await button('Next').click();
  await page.getByLabel('Email').fill('half@');
  await expect(button('Send code')).toBeDisabled();
  await page.getByLabel('Email').fill(salon.email);
  await button('Send code').click();

  const code = codeIn(await awaitMail(server.dataFolder, salon.email, 2));
  await expect(page.getByText(/Expires at \d\d:\d\d:\d\d · Attempts left: 3/)).toBeVisible();
  await page
    .getByLabel('Digit 1')
    .pressSequentially(code === '11111' ? '22222' : '11111', { delay: 30 });
  await button('Verify code').click();
  await expect(page.getByText('Invalid code. Attempts left: 2')).toBeVisible();
  await expect(page.getByLabel('Digit 1')).toHaveValue('');
  await expectSoundScreen(page);
  await page.getByLabel('Digit 1').pressSequentially(code, { delay: 30 });
  await button('Verify code').click();

  await page.getByLabel('New password').fill('Other-pass-2');
  await page.getByLabel('Confirm the password').fill('Other-pass-3');
  await expect(button('Reset password')).toBeDisabled();
  await page.getByLabel('Confirm the password').fill('Other-pass-2');
  await button('Reset password').click();
  await expect(ownerPage.getByRole('dialog', { name: 'Welcome to Daybook' })).toBeVisible();

  await page.getByLabel('Email').fill(salon.email);
  await page.getByLabel('Password', { exact: true }).fill('Other-pass-2');
  await button('Sign in').click();
  await button('Account').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page.getByRole('dialog', { name: 'Welcome to Daybook' })).toBeVisible();
});

test('the guard sends someone with no rights to the profile, and the menu offers what is open to all', async ({
  openPage,
  salon: { call, employee },
}) => {
  const { password } = await call(`POST /employees/${employee.id}/password`);
  const page = await signIn(await openPage(), employee.email, password);
  await page.goto('/customers');
  await expect(page).toHaveURL('/profile');
  await expect(page.getByRole('navigation', { name: 'Main menu' }).getByRole('link')).toHaveText([
    'Home',
    'Tasks',
    'Billing and legal',
    'Subscription',
  ]);
});

test('the language is kept, and errors come in it', async ({ ownerPage: page }) => {
  await page.goto('/no/such/page');
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  await page.getByRole('button', { name: 'Language' }).click();
  await page.getByRole('menuitem', { name: 'Magyar' }).click();
  await expect(page.getByRole('heading', { name: 'Az oldal nem található' })).toBeVisible();
  await page.goto('/customers?open=new');
  await page.getByLabel('Név').fill('Új');
  await page.getByLabel('Telefon').fill('12');
  await page.getByRole('button', { name: 'Mentés' }).click();
  await expect(page.getByText('Érvényes telefonszámot adjon meg.')).toBeVisible();
  await expect(page.getByLabel('Név')).toHaveValue('Új');
});
