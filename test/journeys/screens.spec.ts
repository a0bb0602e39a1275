// Every screen with the demo data: wide and light, then on a phone and dark.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectSoundScreen, phone, signIn, test } from '#test/support/journey.ts';

/** Each address, with a text that shows once it has loaded. */
const screens = {
  '/': 'Your booking page',
  '/calendar?employeeId=all': 'Bence Tóth',
  '/calendar?view=week': '10:00',
  // The longest title: a week across New Year.
  '/calendar?view=week&date=2030-01-01': '10:00',
  '/calendar?view=month': 'more',
  '/customers': 'Ádám Kovács',
  '/customers?open=new': 'Date of birth',
  '/employees': 'Eszter Kiss',
  '/employees?open=new': 'Working hours',
  '/employees/permissions': 'Every right',
  '/employees/permissions?open=new': 'Create appointments',
  '/services': 'Balayage',
  '/services?open=new': 'Extra time',
  '/events': 'Braiding course',
  '/events?open=new': 'Payment type',
  '/sessions': 'Walk-in barber hour',
  '/sessions?open=new': 'Kept for',
  '/waiting-list': 'For a wedding',
  '/waiting-list?open=new': 'Times that suit',
  '/products': 'Argan oil',
  '/products?open=new': 'Kept in stock',
  '/resources': 'Treatment room',
  '/resources?open=new': 'Assignments',
  '/stock': 'Argan oil',
  '/stock?tab=movements': 'Inventory adjustment',
  '/stock?tab=alerts': 'Out of stock: Hand cream',
  '/stock?tab=orders&open=new': 'Deliver to',
  '/stock?tab=suppliers&open=new': 'Payment terms',
  '/till': 'Expected in the drawer',
  '/finance?period=all': 'Discounts given',
  '/finance?period=all&tab=reports&by=employee': 'Commission',
  '/finance?tab=outstanding&kind=giftCards': 'Birthday gift',
  '/finance?open=new': 'Payment type',
  '/analytics': 'By weekday and hour',
  '/orders': '#1004',
  '/company/payment-systems': 'Not connected',
  '/gift-cards-coupons': 'WELCOME10',
  '/gift-cards-coupons?open=new': 'Usage limit',
  '/crm': 'Agree the discount',
  '/crm/leads': 'Petra Vincze',
  '/crm/opportunities': 'Catalogue shoot',
  '/crm/activities?open=new': 'Priority',
  '/crm/reports': 'Referral',
  '/crm/deleted-items': 'Entered twice',
  '/tasks': 'Order towels',
  '/tasks?open=new': 'Flagged',
  '/locations': 'Europe/Budapest',
  '/locations?open=new': 'Opening hours',
  '/finance/invoices': 'Duna Film Kft.',
  '/finance/invoices?view=statistics': 'By month, in EUR',
  '/finance/invoice-settings': 'Next number: INV-',
  '/email': 'Wedding hair for four',
  '/email-templates?open=new': 'Keyword',
  '/campaigns': 'We miss you',
  '/campaigns/unsubscribed': 'Longer opening hours',
  '/campaigns?open=new': 'Left out',
  '/company/email-system?open=new': 'Incoming mail',
  '/messages': 'Delivered',
  '/templates?open=new': 'Convert to GSM-7',
  '/company/notification-settings': 'Quiet hours',
  '/company/sms-system': 'No phone is paired',
  '/company': 'Company details',
  '/company/customer-public-page': 'Embed code',
  '/company/reviews': 'Good advice',
  '/company/settings': 'Chair rent',
  '/company/billing-legal': 'Bank account',
  '/company/subscription': 'Everything is included',
  '/company/subscription-invoices': 'No invoices yet',
  '/company/import': 'wedding-fair.csv',
  '/company/data': 'The whole company',
  '/company/audit-trail': 'Who',
  '/company/api': 'Website',
  '/profile': 'Personal data',
  '/api/docs': 'Daybook API',
};

const addresses = Object.keys(screens);
const screensPerTest = 20;

test.describe.configure({ mode: 'parallel' });

/** Moves within the running app, by way of an empty screen, which is much faster than loading it again. */
async function visit(page, address) {
  if (page.url() === 'about:blank' || address.startsWith('/api/')) return page.goto(address);
  await page.evaluate(() => history.pushState(null, '', '/nowhere'));
  await expect(page.getByText('Page not found')).toBeVisible();
  return page.evaluate((to) => history.pushState(null, '', to), address);
}

for (const [name, options] of Object.entries({
  wide: {},
  phone: { ...phone, colorScheme: 'dark' },
})) {
  for (let from = 0; from < addresses.length; from += screensPerTest) {
    test(`the staff screens are sound: ${name}, from ${addresses[from]}`, async ({ openPage }) => {
      const page = await signIn(await openPage(options), 'owner@demo.test', 'Demo-pass-1');
      for (const address of addresses.slice(from, from + screensPerTest)) {
        await visit(page, address);
        await expect(
          page
            .locator('main, [role=dialog]')
            .getByText(screens[address])
            .filter({ visible: true })
            .first(),
        ).toBeVisible();
        await expectSoundScreen(page);
      }
    });
  }

  test(`the calendar's dialogs are sound: ${name}`, async ({ openPage }) => {
    const page = await signIn(await openPage(options), 'owner@demo.test', 'Demo-pass-1');
    await page.goto('/calendar?employeeId=all');
    await page.getByRole('button', { name: 'New appointment' }).click();
    await expect(page.getByRole('combobox', { name: 'Customer' })).toBeFocused();
    await expectSoundScreen(page);
    await page.keyboard.press('Escape');
    await page.locator('.ec-event.look-booked').first().press('Enter');
    await expect(page.getByRole('link', { name: 'Open customer' })).toBeVisible();
    await expectSoundScreen(page);
  });

  test(`the public page is sound, and loads nothing of the staff app: ${name}`, async ({
    openPage,
  }) => {
    const page = await openPage(options);
    const loaded = [];
    page.on('request', (request) => loaded.push(request.url()));
    await page.goto('/book/juniper-hair-beauty');
    for (const choice of [/Downtown/, /Cut and blow-dry/, /Anyone/, /^\d+:\d\d/]) {
      await expect(page.getByRole('button', { name: choice }).first()).toBeVisible();
      await expectSoundScreen(page);
      await page.getByRole('button', { name: choice }).first().click();
    }
    await expect(page.getByRole('heading', { name: 'Your details' })).toBeVisible();
    await expectSoundScreen(page);
    expect(loaded.filter((url) => url.includes('/assets/staff/'))).toEqual([]);
  });
}

test('Home loads at most 350 kB of compressed script and style', async ({ openPage }) => {
  const page = await signIn(await openPage(), 'owner@demo.test', 'Demo-pass-1');
  const paths = new Set();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  await page.goto('/');
  await expect(page.getByText('Order towels')).toBeVisible();
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  const files = [...paths].filter((path) => /\.(js|css)$/.test(path));
  const bytes = files.reduce((sum, path) => sum + readFileSync(`dist${String(path)}.br`).length, 0);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(350_000);
});
