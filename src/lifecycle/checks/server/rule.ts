import type { RawBuilder } from 'kysely';

/** Each query is named by the fault that it finds, and gives the `id` of every record that has it. */
export type Rules = Record<string, RawBuilder<unknown>>;
