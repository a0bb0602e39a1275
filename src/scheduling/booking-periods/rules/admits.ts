import type { PeriodFields } from '../schemas.ts';

/** One service of a visit, and how it is being booked. */
export type Attempt = {
  employeeId: string;
  serviceId: string;
  customerId: string | null;
  /** Absent for staff. */
  online?: { isSignedIn: boolean; isOffer: boolean };
};

/** Whether a period lets this into its time. */
export function admits(period: PeriodFields, attempt: Attempt): boolean {
  const { employeeId, serviceId, customerId, online } = attempt;
  if (period.employeeIds.length > 0 && !period.employeeIds.includes(employeeId)) return true;
  if (period.onlyDedicatedServices && !period.dedicatedServices.includes(serviceId)) return false;
  if (period.onlyDedicatedUsers && !period.dedicatedUsers.some((id) => id === customerId))
    return false;
  if (!online) return true;
  if (period.adminAccessOnly || !period.bookable || (period.hidden && online.isOffer)) return false;
  // A guest may type anyone's name, and must learn nothing about that record.
  return online.isSignedIn || !(period.onlyRegisteredCustomers || period.onlyDedicatedUsers);
}
