import type { Logger } from 'pino';
import type { Right } from '#core/rights.ts';
import type { Database } from './database/database.ts';
import type { JobQueue } from './jobs/job-queue.ts';
import type { SendingAccount } from './mail/smtp.ts';
import type { Hooks } from './operations/hooks.ts';
import type { Secrets } from './secrets.ts';
import type { Settings } from './settings.ts';

/** Who a session belongs to, read afresh for every request. */
export type Staff = {
  kind: 'employee';
  id: string;
  companyId: string;
  /** The session, or the key. */
  sessionId: string;
  /** A program calls with a key: in the name of the Admin who made it, with its own category's rights. */
  isApiKey?: true;
  isAdmin: boolean;
  rights: readonly Right[];
  /** Narrows the calendar rights to appointments in which she takes part. */
  ownCalendarOnly: boolean;
};

/** What code inside a transaction may use. It holds no way to open another one. */
export type Installation = {
  settings: Settings;
  secrets: Secrets;
  jobs: JobQueue;
  hooks: Hooks;
};

/** One running process. It is passed in, never imported. */
export type Runtime = Installation & {
  database: Database;
  clock: () => Date;
  logger: Logger;
  /** A line for the person at the terminal. */
  print: (line: string) => void;
  identify: (runtime: Runtime, token: string) => Promise<Staff | null>;
  refuseExpired: (runtime: Runtime, companyId: string) => Promise<void>;
  /** The account that a company chose for its mail. Null means the operator's managed service. */
  findSendingAccount: (runtime: Runtime, companyId: string) => Promise<SendingAccount | null>;
};
