// A backup is gzipped JSON, a value on each line. An array is a marker, and an object a row of the table named before it.
import { z } from 'zod';
import type { Secrets } from '#platform/secrets.ts';

export const formatVersion = 1;

/** What a start alone writes. */
export const tablesWithoutData = ['schema_migrations', 'rate_limits'];

export const manifestSchema = z.tuple([
  z.literal('daybook-backup'),
  z.looseObject({
    version: z.int(),
    createdAt: z.string(),
    migrations: z.array(z.string()),
    secretMark: z.string(),
  }),
]);
export type Manifest = z.infer<typeof manifestSchema>[1];

export const markerSchema = z.union([
  z.tuple([z.literal('table'), z.string()]),
  z.tuple([
    z.literal('job'),
    z.object({
      name: z.string(),
      companyId: z.string().nullable(),
      payload: z.unknown(),
      startAfter: z.string(),
    }),
  ]),
  z.tuple([
    z.literal('end'),
    z.object({ rows: z.int(), sequences: z.array(z.tuple([z.string(), z.int()])) }),
  ]),
]);
export type Marker = z.infer<typeof markerSchema>;

/** Says whether two installations have one secret, without giving it away. */
export function secretMarkOf(secrets: Secrets): string {
  return secrets.sign('backup', '').slice(0, 8);
}
