import { expect } from '@playwright/test';
import { haircut, setupAnswer, startModel, yoga } from '#test/fakes/model.ts';
import { startStripe, webhookSecret } from '#test/fakes/stripe.ts';
import { daysLater, runServe } from '#test/support/command.ts';
import { eventually, registerCompany, registerSalon } from '#test/support/http.ts';
import { choose, expectSoundScreen, signIn, test } from '#test/support/journey.ts';
import { billing, operatorSettings } from '#test/support/samples.ts';
import { fill, finish, next } from '#test/support/wizard.ts';

// An installation of their own, with billing on and a model. The last test ends its time.
test.describe.configure({ mode: 'serial' });
let model, stripe, env, run, paid;
test.beforeAll(async () => {
  [model, stripe] = await Promise.all([startModel(), startStripe()]);
  env = {
    ...model.settings,
    ...stripe.settings,
    ...operatorSettings,
    DAYBOOK_BILLING_WEBHOOK_SECRET: webhookSecret,
    DAYBOOK_PRICE_DISCOUNTS: '12=20',
  };
  run = runServe({ env });
  paid = await run.ready();
  stripe.platformEndpoint = `${paid.url}/webhooks/subscriptions`;
});
test.afterAll(() => Promise.all([run.stop(), model.close(), stripe.close()]));

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('an assisted setup is reviewed before it is saved', async ({ openPage }) => {
  const { call, email } = await registerCompany(paid);
  const page = await signIn(await openPage({ baseURL: paid.url }), email);
  await page.goto('/');
  await page.getByRole('radio', { name: 'With the AI assistant' }).click();
  await next(page, 'Tell us about your business');
  await button(page, 'Next').click();
  await expect(page.getByText('There is no data to proceed with.')).toBeVisible();

  model.answers.push({ status: 429 }, { hangs: true }, { json: setupAnswer });
  await page.getByRole('textbox').fill('A salon in Vienna. Cut 38.50');
  await button(page, 'Fill in the steps').click();
  await expect(page.getByRole('alert')).toContainText('AI assistant error: The model is busy.');
  await button(page, 'Fill in the steps').click();
  await eventually(() => model.requests.length === 2);
  await button(page, 'Stop').click();
  await eventually(() => model.hangUps === 1);
  await expect(page.getByRole('textbox')).toHaveValue('A salon in Vienna. Cut 38.50');
  await button(page, 'Fill in the steps').click();
  await expect(page.getByRole('alert')).toContainText('services: 2, events: 1');
  await expectSoundScreen(page);

  for (const step of ['Basic settings', 'Location', 'Billing', 'Users and permissions', 'Services'])
    await next(page, step);
  await fill(page.getByRole('group', { name: 'Service 2' }), { Name: 'Root colour', Price: '55' });
  await next(page, 'Events');
  await expectSoundScreen(page);
  await next(page, 'Summary');
  expect((await call('GET /services')).data).toEqual([]);
  await finish(page);
  expect((await call('GET /services')).data).toMatchObject([
    { name: 'Cut', prices: { basic: 3850 }, vatRate: 20 },
    { name: 'Root colour', prices: { basic: 5500 } },
  ]);
  expect((await call('GET /locations')).data).toMatchObject([
    { timeZone: 'Europe/Vienna', openingHours: setupAnswer.location.openingHours },
  ]);
  expect((await call('GET /company/billing')).billing).toMatchObject({
    companyName: 'Haarfein GmbH',
    zip: '1070',
  });
});

test('the assistants draft services, events, texts and templates', async ({ openPage }) => {
  const { call, email } = await registerSalon(paid);
  await call('PATCH /company', { languages: ['en-US', 'de-DE'] });
  const page = await signIn(await openPage({ baseURL: paid.url }), email);
  const dialog = page.getByRole('dialog').last();
  const says = (json) => model.answers.push({ json });

  for (const [kind, draft] of Object.entries({
    events: yoga,
    services: { ...haircut, name: 'Fringe' },
  })) {
    says({ [kind]: [draft] });
    await page.goto(`/${kind}`);
    await button(page, 'AI assistant').click();
    await button(dialog, `Save the ${kind}`).click();
    await expect(dialog.getByText('There is no data to save.')).toBeVisible();
    await dialog.getByRole('textbox', { name: 'Describe' }).fill('Our list');
    await button(dialog, 'Make drafts').click();
    await fill(dialog, { Price: '4 200' });
    await expectSoundScreen(page);
    await button(dialog, `Save the ${kind}`).click();
    await expect(page.getByRole('row', { name: draft.name })).toContainText('4,200');
  }

  const content = { subject: 'Booked', email: '<p>Dear {{customerName}}</p>', sms: 'At {{time}}' };
  says({
    name: 'Friendly',
    contents: ['en-US', 'de-DE'].map((language) => ({ language, ...content })),
  });
  await page.goto('/templates?open=new');
  await button(dialog, 'AI generator').click();
  await dialog.getByRole('textbox', { name: 'What should' }).fill('Friendly');
  await button(dialog, 'Write it').click();
  await button(dialog, 'Use this').click();

  says({ text: '<p>Hello {{customerName}}</p>' });
  await button(dialog, 'AI text help').click();
  await button(dialog, 'Improve it').click();
  await button(dialog, 'Use this').click();
  says({ text: '<p>Hallo {{customerName}}</p>' });
  await button(dialog, 'AI text help').click();
  await dialog.getByText('Translate', { exact: true }).click();
  await button(dialog, 'Translate it').click();
  await expect(dialog.getByText('Choose a language first.')).toBeVisible();
  await choose(dialog, 'Into', 'Deutsch');
  await button(dialog, 'Translate it').click();
  await button(dialog, 'Use this').click();
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();
  expect((await call('GET /templates?searchText=Friendly')).data[0].contents).toEqual({
    'en-US': { ...content, email: '<p>Hello {{customerName}}</p>' },
    'de-DE': { ...content, email: '<p>Hallo {{customerName}}</p>' },
  });
});

test('a subscription is bought, extended, modified and left to lapse', async ({ openPage }) => {
  const { call, email } = await registerSalon(paid);
  let page = await signIn(await openPage({ baseURL: paid.url }), email);
  const dialog = page.getByRole('dialog');
  async function pay(cents) {
    await button(dialog, 'Continue to payment').click();
    await expect(page.getByText(cents ? `${cents} eur` : / eur$/)).toBeVisible();
    await page.getByLabel('Card number').fill('4242424242424242');
    await button(page, 'Pay').click();
    await expect(page.getByText('The payment has arrived')).toBeVisible();
  }
  await page.goto('/company/subscription');
  await button(page, 'Subscribe').click();
  await expect(dialog.getByRole('link', { name: 'Go to billing settings' })).toBeVisible();
  await call('PUT /company/billing', billing);
  await button(dialog, 'Continue to payment').click();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByText('The payment process was interrupted')).toBeVisible();

  await button(page, 'Subscribe').click();
  await pay(1900);
  await expect(page.getByText('Future subscription')).toBeVisible();
  // From here on no webhook comes, and the return page grants.
  stripe.platformEndpoint = undefined;
  await button(page, 'Extend').click();
  await dialog.getByText('12 months').click();
  await expect(dialog).toContainText('€182.40');
  await pay(18_240);
  await page
    .getByRole('region', { name: 'Location extension' })
    .getByRole('button', { name: 'Modify' })
    .click();
  await button(dialog, 'Add a location').click();
  await dialog.getByLabel('Location name').fill('Buda');
  await expect(dialog).toContainText('Total');
  await expectSoundScreen(page);
  await pay();
  await expect(page.getByText('1 of 2 in use')).toBeVisible();
  await expectSoundScreen(page);

  await page.getByRole('main').getByRole('link', { name: 'Subscription invoices' }).click();
  await expect(page.getByRole('row', { name: 'SUB-' })).toHaveCount(3);
  await expectSoundScreen(page);
  await page.getByText('Base plan, 12 months').click();
  const download = page.waitForEvent('download');
  await button(dialog, 'Download PDF').click();
  expect((await download).suggestedFilename()).toMatch(/^SUB-\d{4}-\d{5}\.pdf$/);

  const { daysLeft } = await call('GET /subscription');
  await page.close();
  await run.stop('SIGTERM');
  run = runServe({ dataFolder: paid.dataFolder, env: { ...env, ...daysLater(daysLeft + 1) } });
  page = await signIn(await openPage({ baseURL: (await run.ready()).url }), email);
  await page.goto('/customers');
  await page.getByText('Szűcs Győző').waitFor();
  await expect(button(page, 'Add customer')).toBeHidden();
  await page.goto('/employees');
  await page.getByText('Anna Kiss').click();
  await expect(page.getByRole('dialog').getByLabel('Name').first()).toBeDisabled();
  await button(page, 'Deactivate').click();
  await button(page.getByRole('dialog', { name: 'Deactivate Anna Kiss?' }), 'Deactivate').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('link', { name: 'Open the subscription' }).click();
  await expect(page.getByRole('region', { name: 'Base plan' })).toContainText('Expired');
  await expect(button(page, 'Subscribe')).toBeEnabled();
  await expectSoundScreen(page);
});
