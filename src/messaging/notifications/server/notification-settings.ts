import { withDefined } from '#core/collections.ts';
import { invalidField, unknownReference } from '#core/errors.ts';
import { minutesPerDay } from '#core/time/dates.ts';
import { purposes } from '#messaging/outbox/schemas.ts';
import { templateOptions } from '#messaging/templates/server/read-templates.ts';
import { lock } from '#platform/database/locks.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import type { NotificationChanges, NotificationSettings } from '../schemas.ts';

const subject: Subject = {
  name: 'notificationSettings',
  message: 'NOTIFICATION_SETTINGS',
  audience: 'company.view',
};
const defaults = {
  reminderMinutes: [minutesPerDay],
  hasQuietHours: true,
  quietFrom: '21:00',
  quietUntil: '08:00',
};

export async function readNotificationSettings({ db }: Scope): Promise<NotificationSettings> {
  const stored = await db
    .selectFrom('notificationSettings')
    .select(['reminderMinutes', 'hasQuietHours', 'quietFrom', 'quietUntil'])
    .executeTakeFirst();
  const rows = await db.selectFrom('notificationRules').selectAll().execute();
  const rules: NotificationSettings['rules'] = {};
  for (const purpose of purposes) {
    // A thank-you after every visit is more than most businesses want.
    const isOn = purpose !== 'completed';
    const {
      email = isOn,
      sms = isOn,
      templateId = null,
    } = rows.find((row) => row.purpose === purpose) ?? {};
    rules[purpose] = { email, sms, templateId };
  }
  return { ...(stored ?? defaults), rules };
}

export async function updateNotificationSettings(
  scope: Scope,
  { expected, rules = {}, ...changes }: NotificationChanges,
): Promise<NotificationSettings> {
  const { db } = scope;
  await lock(scope, 'templates');
  const before = await readNotificationSettings(scope);
  refuseStale(before, expected);
  const { rules: _kept, ...columns } = withDefined(before, changes);
  if (columns.quietFrom === columns.quietUntil) throw invalidField('quietUntil', 'quietHours');
  await db
    .insertInto('notificationSettings')
    .values(columns)
    .onConflict((conflict) => conflict.column('companyId').doUpdateSet(columns))
    .execute();

  const templates = await templateOptions(scope);
  for (const [purpose, rule] of Object.entries(rules)) {
    if (
      rule.templateId &&
      !templates.some((template) => template.id === rule.templateId && template.purpose === purpose)
    )
      throw unknownReference(`rules.${purpose}.templateId`);
    await db
      .insertInto('notificationRules')
      .values({ ...rule, purpose })
      .onConflict((conflict) => conflict.columns(['companyId', 'purpose']).doUpdateSet(rule))
      .execute();
  }
  if (Object.keys(changes).length > 0) await reviewReminders(scope);

  const after = await readNotificationSettings(scope);
  await recordChange(scope, subject, { verb: 'updated', id: scope.companyId, before, after });
  return after;
}

/** A schedule has changed, so every booking's next reminder is worked out again. */
export async function reviewReminders(scope: Scope): Promise<void> {
  const now = scope.now.toISOString();
  await scope.db.updateTable('reminders').set({ dueAt: now }).where('dueAt', '>', now).execute();
}
