import { z } from 'zod';
import { invalidField } from '#core/errors.ts';
import { rule } from '#core/problems.ts';
import { dateSchema } from '#core/schemas.ts';

export type Period = { start: string; end: string };

export const wallTimeSchema = z
  .string()
  .regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, rule('wallTime'));

export const periodSchema = z.object({ start: wallTimeSchema, end: wallTimeSchema });
export const weeklyPeriodSchema = periodSchema.extend({ weekday: z.int().min(1).max(7) });
export type WeeklyPeriod = z.infer<typeof weeklyPeriodSchema>;

/** A list of periods that each end after they start and do not overlap within a group. */
export function periodList<Item extends z.ZodType<Period>>(
  item: Item,
  groupOf: (period: z.output<Item>) => unknown = () => null,
): z.ZodArray<Item> {
  return z
    .array(item)
    .max(200)
    .superRefine((periods, context) => {
      periods.forEach((period, index) => {
        const clashes = periods
          .slice(0, index)
          .some(
            (other) =>
              groupOf(other) === groupOf(period) &&
              other.start < period.end &&
              period.start < other.end,
          );
        if (period.end <= period.start) {
          context.addIssue({ code: 'custom', path: [index, 'end'], message: 'endAfterStart' });
        } else if (clashes) {
          context.addIssue({ code: 'custom', path: [index, 'start'], message: 'overlap' });
        }
      });
    });
}

/** A list with at most one entry for each date. */
export function datedList<Item extends z.ZodType<{ date: string }>>(item: Item): z.ZodArray<Item> {
  return z
    .array(item)
    .max(1000)
    .superRefine((entries, context) => {
      entries.forEach((entry, index) => {
        if (entries.findIndex((other) => other.date === entry.date) < index) {
          context.addIssue({ code: 'custom', path: [index, 'date'], message: 'repeatedDate' });
        }
      });
    });
}

export const datedSchema = z.object({ date: dateSchema });

/** Dated lists are edited from today on. Earlier entries are history, and stay as they are. */
export function refusePastDates(
  entries: ReadonlyArray<{ date: string }>,
  today: string,
  field: string,
): void {
  const index = entries.findIndex((entry) => entry.date < today);
  if (index >= 0) throw invalidField(`${field}.${index}.date`, 'pastDate');
}
