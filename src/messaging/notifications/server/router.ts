import { byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { messageQuerySchema, messageSchema } from '#messaging/outbox/schemas.ts';
import { listMessages, readMessage } from '#messaging/outbox/server/read-messages.ts';
import { testSendSchema } from '#messaging/templates/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import { notificationChangesSchema, notificationSettingsSchema } from '../schemas.ts';
import { readNotificationSettings, updateNotificationSettings } from './notification-settings.ts';
import { resendMessage, sendTest } from './send-by-hand.ts';

export const notificationsRouter = {
  settings: operation({
    method: 'GET',
    path: '/notification-settings',
    summary: 'Read which messages customers get, and when',
    right: 'company.view',
    input: noInput,
    output: notificationSettingsSchema,
    run: readNotificationSettings,
  }),
  updateSettings: operation({
    method: 'PATCH',
    path: '/notification-settings',
    summary: 'Change which messages customers get, and when',
    right: 'company.edit',
    input: notificationChangesSchema,
    output: notificationSettingsSchema,
    run: updateNotificationSettings,
  }),
  sendTest: operation({
    method: 'POST',
    path: '/templates/test',
    summary: 'Send a text with sample values: an email to yourself, or an SMS',
    right: 'templates.edit',
    input: testSendSchema,
    output: doneSchema,
    run: sendTest,
  }),
};

export const messagesRouter = {
  list: operation({
    method: 'GET',
    path: '/messages',
    summary: 'List emails and SMS messages, newest first',
    right: 'customers.messages',
    input: messageQuerySchema,
    output: pageOf(messageSchema),
    run: listMessages,
  }),
  get: operation({
    method: 'GET',
    path: '/messages/{id}',
    summary: 'Read a message',
    right: 'customers.messages',
    input: byIdSchema,
    output: messageSchema,
    run: readMessage,
  }),
  resend: operation({
    method: 'POST',
    path: '/messages/{id}/resend',
    status: 201,
    idempotent: true,
    summary: 'Send a message again, to the customer’s present address',
    right: 'customers.resendMessages',
    input: byIdSchema,
    output: messageSchema,
    run: resendMessage,
  }),
};
