import { z } from 'zod';
import './zod-settings.ts';
import { minutesPerDay } from './time/dates.ts';

/** What an employee can be told of. Labels are in `organisation/permissions/messages`. */
export const notificationAreas = [
  'ownAppointments',
  'allAppointments',
  'ownEvents',
  'allEvents',
  'failedMessages',
] as const;
export type NotificationArea = (typeof notificationAreas)[number];
export const notificationAreasSchema = z.array(z.enum(notificationAreas)).max(50);

export const staffChannels = ['app', 'email', 'sms'] as const;
export const staffChannelsSchema = z.array(z.enum(staffChannels)).max(10);

export const mostReminders = 5;
export const reminderMinutesSchema = z
  .array(
    z
      .int()
      .min(5)
      .max(30 * minutesPerDay),
  )
  .max(mostReminders)
  .overwrite((minutes) => [...new Set(minutes)].toSorted((first, second) => second - first));
