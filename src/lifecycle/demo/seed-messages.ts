import { updateService } from '#catalogue/services/server/save-service.ts';
import { minutesPerDay } from '#core/time/dates.ts';
import { bookingOfAppointment } from '#messaging/notifications/server/booking.ts';
import { watchForReminders } from '#messaging/notifications/server/remind.ts';
import { tellCustomer } from '#messaging/notifications/server/tell-customer.ts';
import { type Outcome, settleMessage } from '#messaging/outbox/server/write-message.ts';
import { updateSmsSettings } from '#messaging/sms/server/sms-settings.ts';
import { createTemplate } from '#messaging/templates/server/save-template.ts';
import { listCategories } from '#organisation/permissions/server/read-categories.ts';
import { updateCategory } from '#organisation/permissions/server/save-category.ts';
import type { Scope } from '#platform/operations/scope.ts';
import {
  selectAppointments,
  toAppointment,
} from '#scheduling/appointments/server/read-appointments.ts';

const confirmedCount = 14;
const bounce: Outcome = { status: 'failed', failure: 'rejected', detail: '550 No such mailbox' };

/** A history that is already settled, and reminders for what is to come. */
export async function seedMessages(scope: Scope): Promise<void> {
  await seedColourReminder(scope);
  await planReminders(scope);
  await updateSmsSettings(scope, { method: 'device' });
  const rows = await selectAppointments(scope)
    .where('status', '=', 'active')
    .where('startsAt', '>', scope.now.toISOString())
    .orderBy('startsAt')
    .limit(confirmedCount)
    .execute();
  for (const row of rows) {
    const booking = await bookingOfAppointment(scope, toAppointment(row));
    if (booking) await tellCustomer(scope, 'created', [booking]);
  }
  const messages = await scope.db
    .selectFrom('messages')
    .selectAll()
    .orderBy('position', 'desc')
    .execute();
  const bounced = messages.filter(({ channel }) => channel === 'email')[1];
  for (const message of messages)
    await settleMessage(
      scope,
      message,
      message === bounced ? bounce : { status: message.channel === 'sms' ? 'delivered' : 'sent' },
    );
  await updateSmsSettings(scope, { status: 'testing' });

  for (const { id, key, rights } of await listCategories(scope)) {
    if (key > 0 && rights.includes('customers.contactDetails'))
      await updateCategory(scope, {
        id,
        rights: [...rights, 'customers.messages', 'customers.resendMessages'],
        notificationAreas: ['allAppointments', 'failedMessages'],
      });
  }
}

/** The seed books silently, which plans none. */
async function planReminders(scope: Scope): Promise<void> {
  for (const kind of ['appointment', 'occurrence'] as const) {
    const rows = await scope.db
      .selectFrom(`${kind}s`)
      .select('id')
      .where('status', '=', 'active')
      .where('startsAt', '>', scope.now.toISOString())
      .execute();
    for (const { id } of rows) await watchForReminders(scope, { recordId: id, kind }, false);
  }
}

async function seedColourReminder(scope: Scope): Promise<void> {
  const { id: templateId } = await createTemplate(scope, {
    name: 'Colour reminder',
    messageType: 'today',
    deviceType: 'email',
    contents: {
      'en-US': {
        subject: 'Before your colour on {{date}}',
        email:
          '<p>Dear {{customerName}},</p><p>{{employeeName}} expects you on <strong>{{date}} at {{time}}</strong>.</p><ul><li><p>Come with dry hair.</p></li><li><p>Bring a photo of the shade that you have in mind.</p></li></ul>',
        sms: '',
      },
    },
  });
  const services = await scope.db
    .selectFrom('services')
    .select('id')
    .where('searchText', 'like', '%colour%')
    .where('archivedAt', 'is', null)
    .execute();
  for (const { id } of services)
    await updateService(scope, { id, templateId, reminderMinutes: [2 * minutesPerDay, 120] });
}
