import { sql } from 'kysely';
import { z } from 'zod';
import { serverMessageSchema } from '#core/live-messages.ts';
import { adminRights } from '#core/rights.ts';
import type { Scope } from '#platform/operations/scope.ts';

export const announcementChannel = 'daybook_changes';

const rightSchema = z.enum(adminRights);

export const announcementSchema = z.object({
  companyId: z.string(),
  message: serverMessageSchema.optional(),
  audience: z
    .union([z.literal('signedIn'), rightSchema, z.array(rightSchema).readonly()])
    .default('signedIn'),
  recipientIds: z.array(z.string()).readonly().optional(),
  employeeIds: z.array(z.string()).readonly().optional(),
  recheckAccess: z.boolean().optional(),
});
export type Announcement = z.output<typeof announcementSchema>;

/** Reaches every process when the transaction commits, and none if it rolls back. */
export async function announce(
  scope: Scope,
  announcement: Omit<z.input<typeof announcementSchema>, 'companyId'>,
): Promise<void> {
  const payload = JSON.stringify({ ...announcement, companyId: scope.companyId });
  await sql`select pg_notify(${announcementChannel}, ${payload})`.execute(scope.db);
}
