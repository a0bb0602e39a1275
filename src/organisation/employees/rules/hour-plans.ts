import { dayNumber, weekStart } from '#core/time/dates.ts';
import type { HourPlan, WeeklyHours } from '../schemas.ts';

const locationHours: WeeklyHours = { workingHours: null, alternateHours: null };

/** The hours in force on a date, from plans in date order. */
export function hoursOn(plans: readonly HourPlan[], date: string): WeeklyHours {
  const { workingHours, alternateHours } =
    plans.findLast((plan) => plan.date <= date) ?? locationHours;
  return { workingHours, alternateHours };
}

/** Weeks start on Monday and are counted on from 1970. Week numbers would repeat an odd week after week 53. */
export function isAlternateWeek(date: string): boolean {
  return dayNumber(weekStart(date, 1)) % 2 !== 0;
}

/** The weekly periods of the date's week. Null follows the base location. */
export function weekOf(plans: readonly HourPlan[], date: string): WeeklyHours['workingHours'] {
  const { workingHours, alternateHours } = hoursOn(plans, date);
  return alternateHours && isAlternateWeek(date) ? alternateHours : workingHours;
}
