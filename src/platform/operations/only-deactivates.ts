import { z } from 'zod';

const deactivationSchema = z.strictObject({
  id: z.string(),
  active: z.literal(false),
  expected: z.unknown().optional(),
  keepStranded: z.unknown().optional(),
});

/** Shutting out someone who has left, or having fewer locations to pay for, must not wait for a payment. */
export function onlyDeactivates(input: unknown): boolean {
  return deactivationSchema.safeParse(input).success;
}
