import { z } from 'zod';
import { customerSchema } from '#relations/customers/schemas.ts';

export const knownPersonSchema = customerSchema
  .pick({ id: true, name: true, email: true, phone: true })
  .extend({ isDeleted: z.boolean() });
export type KnownPerson = z.infer<typeof knownPersonSchema>;
