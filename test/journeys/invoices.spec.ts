import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { textOf } from '#test/support/invoices.ts';
import { choose, expectSoundScreen, test } from '#test/support/journey.ts';
import { billing, newEmail } from '#test/support/samples.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('a sale is drafted, issued, emailed, cancelled and invoiced afresh', async ({
  ownerPage: page,
  salon: { call, locationId, customer, service },
}) => {
  const email = newEmail();
  await call('PUT /company/billing', billing);
  await call(`PATCH /customers/${customer.id}`, {
    email,
    billing: { address: 'Kossuth tér 3.', zip: '9021', country: 'HU' },
  });
  const sale = await call('POST /sales', {
    locationId,
    customerId: customer.id,
    items: [{ serviceId: service.id, quantity: 1 }],
    payments: [{ method: 'card', amount: 500_000 }],
  });
  const top = page.getByRole('dialog').last();
  async function more(action) {
    await button(top, 'More').click();
    await page.getByRole('menuitem', { name: action }).click();
  }

  await page.goto('/finance/invoice-settings');
  await page.getByLabel('Number format').fill('SZ/{NNN}');
  await expect(page.getByText('Next number: SZ/001')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByText('Invoice settings saved')).toBeVisible();

  await page.goto(`/finance?open=${sale.id}`);
  await button(top, 'Issue invoice').click();
  await expect(top.getByLabel('Name or company')).toHaveValue('Szűcs Győző');
  await top.getByLabel('Keep it as a draft').check();
  await button(top, 'Save').click();
  await expect(top.getByLabel('City')).toBeFocused();
  await top.getByLabel('City').fill('Győr');
  await expectSoundScreen(page);
  await button(top, 'Save').click();
  await expect(top.getByRole('button', { name: /No number yet/ })).toBeVisible();

  await page.goto('/finance/invoices');
  await page.getByRole('button', { name: /No number yet/ }).click();
  await more('Edit');
  await top.getByLabel('Name or company').fill('Őri Szűcs Győző');
  await button(top, 'Save').click();
  await button(page, 'Issue invoice').click();
  await button(page.getByRole('dialog', { name: 'Issue this invoice?' }), 'Issue invoice').click();
  await expect(page.getByRole('dialog', { name: 'Invoice SZ/001' })).toBeVisible();

  const downloading = page.waitForEvent('download');
  await button(top, 'PDF').click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('SZ-001.pdf');
  expect(await textOf(readFileSync(await download.path()))).toContain('Őri Szűcs Győző');

  await button(top, 'Send').click();
  await expect(top.getByLabel('Email for the invoice')).toHaveValue(email);
  await button(top, 'Send by email').click();
  await expect(top.getByRole('region', { name: 'Emails' }).getByText('Sent')).toBeVisible();
  await expectSoundScreen(page);

  await more('Cancel invoice');
  await top.getByLabel('Reason').fill('Wrong address');
  await button(top, 'Create storno invoice').click();
  await top.getByRole('button', { name: /SZ\/002/ }).click();
  await expect(top.getByText('Reason: Wrong address')).toBeVisible();
  await more('Cancel storno');
  await button(page, 'Cancel storno').click();
  await expect(page.getByRole('dialog', { name: 'Invoice SZ/003' })).toBeVisible();

  await page.goto('/finance/invoices');
  await choose(page, 'Every status', 'Cancelled');
  await expect(page.getByRole('button', { name: /^SZ/ })).toHaveText([/002/, /001/]);
});
