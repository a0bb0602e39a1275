import { allOf, byIdSchema, doneSchema } from '#core/schemas.ts';
import { noInput, operation, outsideOperation } from '#platform/operations/operation.ts';
import {
  accountChangesSchema,
  accountSchema,
  accountTestSchema,
  mailChoiceSchema,
  mailSettingsSchema,
  newAccountSchema,
  serverTestSchema,
  testResultSchema,
} from '../schemas.ts';
import { listAccounts, loadAccount, readMailSettings, toAccount } from './read-accounts.ts';
import {
  chooseSendingAccount,
  createAccount,
  deleteAccount,
  updateAccount,
} from './save-account.ts';
import { testAccount, testTypedServer } from './test-account.ts';

const limit = { hits: 40, minutes: 10 };

export const mailAccountsRouter = {
  list: operation({
    method: 'GET',
    path: '/email/accounts',
    summary: 'List email accounts',
    right: 'company.view',
    input: noInput,
    output: allOf(accountSchema),
    run: async (scope) => ({ data: await listAccounts(scope) }),
  }),
  get: operation({
    method: 'GET',
    path: '/email/accounts/{id}',
    summary: 'Read an email account, without its passwords',
    right: 'company.view',
    input: byIdSchema,
    output: accountSchema,
    run: async (scope, { id }) => toAccount(await loadAccount(scope, id)),
  }),
  create: outsideOperation({
    method: 'POST',
    path: '/email/accounts',
    status: 201,
    summary: 'Add an email account, if its IMAP and SMTP tests pass',
    right: 'company.edit',
    limit,
    input: newAccountSchema,
    output: accountSchema,
    run: createAccount,
  }),
  update: outsideOperation({
    method: 'PATCH',
    path: '/email/accounts/{id}',
    summary: 'Change an email account. A changed connection is tested first',
    right: 'company.edit',
    limit,
    input: accountChangesSchema,
    output: accountSchema,
    run: updateAccount,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/email/accounts/{id}',
    summary: 'Remove an email account. Its mail stays on its server',
    right: 'company.edit',
    input: byIdSchema,
    output: doneSchema,
    run: deleteAccount,
  }),
  test: outsideOperation({
    method: 'POST',
    path: '/email/accounts/{id}/test',
    summary: 'Test both servers of an account',
    right: 'company.edit',
    limit,
    input: byIdSchema,
    output: accountTestSchema,
    run: testAccount,
  }),
  testServer: outsideOperation({
    method: 'POST',
    path: '/email/connection-tests',
    summary: 'Test an IMAP or SMTP server without saving anything',
    right: 'company.edit',
    limit,
    input: serverTestSchema,
    output: testResultSchema,
    run: testTypedServer,
  }),
  settings: operation({
    method: 'GET',
    path: '/email/settings',
    summary: 'Read how notifications, invoices and campaigns are sent',
    right: 'company.view',
    input: noInput,
    output: mailSettingsSchema,
    run: readMailSettings,
  }),
  updateSettings: operation({
    method: 'PATCH',
    path: '/email/settings',
    summary: 'Send them through an account, or through the managed service',
    right: 'company.edit',
    input: mailChoiceSchema,
    output: mailSettingsSchema,
    run: chooseSendingAccount,
  }),
};
