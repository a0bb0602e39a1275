import { z } from 'zod';
import type { ProposedEvents, ProposedServices } from '../schemas.ts';

/** Whatever can stand in a field while it is being typed in. */
export const typedText = z.string().catch('');
export const typedNumber = z.union([z.number(), z.string()]).catch('');

const shared = {
  name: typedText,
  durationMinutes: typedNumber,
  price: typedNumber,
  description: z.string().nullish(),
};
export const serviceRowSchema = z.object({ ...shared, category: typedText });
export const eventRowSchema = z.object({
  ...shared,
  maxCustomer: typedNumber,
  occasions: typedNumber,
});
export type ServiceRow = z.infer<typeof serviceRowSchema>;
export type EventRow = z.infer<typeof eventRowSchema>;

export function serviceRows({ services }: ProposedServices): ServiceRow[] {
  return z.array(serviceRowSchema).parse(services);
}

export function eventRows({ events }: ProposedEvents): EventRow[] {
  return z.array(eventRowSchema).parse(events);
}
