import { expect, test } from 'vitest';
import { allRights } from '#core/rights.ts';
import { allOperations } from '#test/support/operations.ts';
import { createSalon, refusal } from '#test/support/salon.ts';

/** Anyone on the internet may call these. */
const openOperations = [
  'account.get',
  'account.invoice',
  'account.sendCode',
  'account.setConsent',
  'account.signIn',
  'account.signOut',
  'auth.acceptInvitation',
  'auth.checkCompany',
  'auth.checkEmail',
  'auth.invitation',
  'auth.login',
  'auth.register',
  'auth.resendCode',
  'auth.resetPassword',
  'auth.sendRegistrationCode',
  'auth.sendResetCode',
  'auth.status',
  'auth.verifyResetCode',
  'booking.book',
  'booking.cancel',
  'booking.company',
  'booking.move',
  'booking.moves',
  'booking.slots',
  'booking.visit',
  'calendarFeeds.read',
  'checkout.abandon',
  'checkout.check',
  'checkout.deposit',
  'checkout.open',
  'shop.cancel',
  'shop.order',
  'shop.place',
  'shop.quote',
  'shop.shelf',
  'classes.join',
  'classes.leave',
  'classes.list',
  'classes.seat',
  'publicReviews.list',
  'publicReviews.own',
  'publicReviews.write',
  'waiting.accept',
  'waiting.decline',
  'waiting.entry',
  'waiting.join',
  'waiting.leave',
];

/** Any employee may call these, even with no rights. */
const signedInOperations = [
  'auth.logout',
  'auth.session',
  'calendarFeeds.create',
  'calendarFeeds.get',
  'calendarFeeds.revoke',
  'company.billing',
  'home.attention',
  'locations.lookup',
  'search.find',
  'notices.list',
  'notices.markAllRead',
  'notices.markRead',
  'profile.changePassword',
  'profile.deletePhoto',
  'profile.rotatePhoto',
  'profile.setLanguage',
  'profile.setPhoto',
  'profile.update',
  'subscription.get',
  'subscription.history',
  'tasks.colleagues',
  'tasks.create',
  'tasks.delete',
  'tasks.get',
  'tasks.list',
  'tasks.update',
];

const operations = allOperations();
const guarded = operations.filter(({ name }) => !openOperations.includes(name));
const needingRights = guarded.filter(({ name }) => !signedInOperations.includes(name));

async function codesOf(list, client) {
  const codes = {};
  for (const { name, call } of list) codes[name] = (await refusal(call(client, {}))).code;
  return codes;
}

const all = (list, code) => Object.fromEntries(list.map(({ name }) => [name, code]));

test('the two lists are exactly the operations that need no right', () => {
  const named = (access) =>
    operations.filter((operation) => operation.access === access).map(({ name }) => name);
  expect(new Set(named('open'))).toEqual(new Set(openOperations));
  expect(new Set(named('signedIn'))).toEqual(new Set(signedInOperations));
});

test('every other operation refuses someone who is signed out', async () => {
  const salon = await createSalon();
  expect(await codesOf(guarded, salon.guest)).toEqual(all(guarded, 'UNAUTHORIZED'));
  expect(await codesOf(guarded, salon.client({ token: 'made-up' }))).toEqual(
    all(guarded, 'UNAUTHORIZED'),
  );
});

test('every operation with a right refuses an employee who has none', async () => {
  const { api } = await (await createSalon()).signInWith([]);
  expect(await codesOf(needingRights, api)).toEqual(all(needingRights, 'FORBIDDEN'));
});

test('rights to view let nothing be changed', async () => {
  const { api } = await (
    await createSalon()
  ).signInWith(allRights.filter((right) => right.endsWith('.view')));
  const writing = needingRights.filter(({ route }) => route.method !== 'GET');
  expect(await codesOf(writing, api)).toEqual(all(writing, 'FORBIDDEN'));
  expect((await api.customers.list({})).totalCount).toBe(1);
});
