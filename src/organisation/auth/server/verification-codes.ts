// Codes live outside every company, because a registration has none yet.
import { randomInt } from 'node:crypto';
import type { Selectable } from 'kysely';
import { z } from 'zod';
import { AppError } from '#core/errors.ts';
import { minutesAfter } from '#core/time/dates.ts';
import type { Db, Tables } from '#platform/database/database.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { queueMail } from '#platform/mail/queue-mail.ts';
import { countHit } from '#platform/operations/rate-limit.ts';
import type { Runtime } from '#platform/runtime.ts';
import { hashToken, isSameSecret, randomToken } from '#platform/secrets.ts';
import { codeLength, type SentCode } from '../schemas.ts';
import { codeMail } from './code-mail.ts';
import { sessionMinutes } from './identify.ts';

const codeMinutes = 10;
const mostAttempts = 3;
const mostResends = 3;

type StoredCode = Selectable<Tables['verificationCodes']>;
type Purpose = StoredCode['purpose'];
/** `subject` is whatever the purpose needs to remember. */
type CodeRequest = Pick<StoredCode, 'purpose' | 'email' | 'subject' | 'language'>;

export async function sendCode(runtime: Runtime, request: CodeRequest): Promise<SentCode> {
  // Each start gives new attempts, so starts are limited for the address, whoever asks.
  await countHit(runtime, `codes ${request.purpose} ${request.email}`, { hits: 5, minutes: 60 });
  return systemScope(runtime.database)
    .transaction()
    .execute((db) => issue(runtime, db, randomToken(), request, 0));
}

export function resendCode(runtime: Runtime, token: string): Promise<SentCode> {
  return systemScope(runtime.database)
    .transaction()
    .execute(async (db) => {
      const stored = await lockCode(db, token);
      if (!stored) throw new AppError('INVALID_CODE');
      if (stored.resends >= mostResends) throw new AppError('TOO_MANY_RESENDS');
      const { purpose, email, subject, language } = stored;
      return issue(runtime, db, token, { purpose, email, subject, language }, stored.resends + 1);
    });
}

/** Marks the token as verified, or counts a wrong attempt. */
export async function verifyCode(
  runtime: Runtime,
  purpose: Purpose,
  token: string,
  code: string,
): Promise<StoredCode> {
  // The refusal is returned and then thrown, so that the count commits.
  const outcome = await systemScope(runtime.database)
    .transaction()
    .execute(async (db) => {
      const stored = await lockCode(db, token);
      if (stored?.purpose !== purpose || stored.expiresAt <= runtime.clock().toISOString())
        return new AppError('INVALID_CODE');
      if (stored.attempts >= mostAttempts)
        return new AppError('TOO_MANY_ATTEMPTS', { attemptsLeft: 0 });

      const isRight = isSameSecret(stored.codeHash, runtime.secrets.sign(token, code));
      const change = isRight
        ? {
            verified: true,
            expiresAt: stored.verified ? undefined : minutesAfter(runtime.clock(), codeMinutes),
          }
        : { attempts: stored.attempts + 1 };
      await db
        .updateTable('verificationCodes')
        .set(change)
        .where('tokenHash', '=', stored.tokenHash)
        .execute();
      if (isRight) return stored;
      const attemptsLeft = mostAttempts - stored.attempts - 1;
      return new AppError(attemptsLeft > 0 ? 'INVALID_CODE' : 'TOO_MANY_ATTEMPTS', {
        reason: 'wrong',
        attemptsLeft,
      });
    });
  if (outcome instanceof AppError) throw outcome;
  return outcome;
}

/** A verified token works once. */
export function spendCode(runtime: Runtime, purpose: Purpose, token: string): Promise<StoredCode> {
  return systemScope(runtime.database)
    .deleteFrom('verificationCodes')
    .where('tokenHash', '=', hashToken(token))
    .where('purpose', '=', purpose)
    .where('verified', '=', true)
    .where('expiresAt', '>', runtime.clock().toISOString())
    .returningAll()
    .executeTakeFirstOrThrow(() => new AppError('INVALID_CODE'));
}

export const forgetSignInsJob = defineJob({
  name: 'forget-sign-ins',
  cron: '17 * * * *',
  payload: z.unknown(),
  async run({ runtime }): Promise<void> {
    const db = systemScope(runtime.database);
    await db
      .deleteFrom('verificationCodes')
      .where('expiresAt', '<', minutesAfter(runtime.clock(), -60))
      .execute();
    await db
      .deleteFrom('sessions')
      .where('lastUsedAt', '<', minutesAfter(runtime.clock(), -sessionMinutes))
      .execute();
  },
});

function lockCode(db: Db, token: string): Promise<StoredCode | undefined> {
  return db
    .selectFrom('verificationCodes')
    .selectAll()
    .where('tokenHash', '=', hashToken(token))
    .forUpdate()
    .executeTakeFirst();
}

async function issue(
  runtime: Runtime,
  db: Db,
  token: string,
  request: CodeRequest,
  resends: number,
): Promise<SentCode> {
  const code = String(randomInt(10 ** codeLength)).padStart(codeLength, '0');
  const expiresAt = minutesAfter(runtime.clock(), codeMinutes);
  const fresh = {
    codeHash: runtime.secrets.sign(token, code),
    attempts: 0,
    verified: false,
    resends,
    expiresAt,
  };
  await db
    .insertInto('verificationCodes')
    .values({ ...request, ...fresh, tokenHash: hashToken(token) })
    .onConflict((conflict) => conflict.column('tokenHash').doUpdateSet(fresh))
    .execute();
  await queueMail({ ...runtime, db, companyId: null }, codeMail(request, code, codeMinutes));
  return {
    token,
    expiresAt,
    attemptsLeft: mostAttempts,
    resendsLeft: mostResends - resends,
    delivery: runtime.settings.SMTP_URL ? 'email' : 'outbox',
  };
}
