import { AppError } from '#core/errors.ts';
import { meets, type Requirement } from '#core/rights.ts';
import type { Db, Isolation } from '#platform/database/database.ts';
import type { Installation, Runtime, Staff } from '#platform/runtime.ts';

export type Actor =
  | Staff
  | { kind: 'customer'; id: string | null; isSignedIn?: true }
  | { kind: 'system'; id: null };
export const guest: Actor = { kind: 'customer', id: null };
export const system: Actor = { kind: 'system', id: null };

/** One company's open transaction, with who is acting and when. Business functions take it first. */
export type Scope<Who extends Actor = Actor> = Installation & {
  db: Db;
  companyId: string;
  actor: Who;
  now: Date;
  /** What is done under it sends no message and no reminder: for imports and the demo. */
  isSilent?: true;
  /** Marks the changes that an import makes, so that it can tell whether its records were touched. */
  importId?: string;
};
export type StaffScope = Scope<Staff>;

export function inCompany<Who extends Actor, Result>(
  runtime: Runtime,
  companyId: string,
  actor: Who,
  work: (scope: Scope<Who>) => Promise<Result>,
  isolation?: Isolation,
): Promise<Result> {
  const { settings, secrets, jobs, hooks } = runtime;
  return runtime.database.transaction(
    companyId,
    (db) => work({ settings, secrets, jobs, hooks, db, companyId, actor, now: runtime.clock() }),
    isolation,
  );
}

export function requireRight(staff: Staff, requirement: Requirement): void {
  if (meets(staff.rights, requirement)) return;
  throw new AppError('FORBIDDEN', {
    right: requirement,
    ...(requirement === 'admin' && { reason: 'adminOnly' }),
  });
}

/** Whether this employee is acting in person. What is hers alone is closed to a key that she made. */
export function isSelf(actor: Actor, employeeId: string | null): boolean {
  return actor.kind === 'employee' && !actor.isApiKey && actor.id === employeeId;
}

export function apiKeyOf(actor: Actor): string | null {
  return actor.kind === 'employee' && actor.isApiKey ? actor.sessionId : null;
}

export function refuseApiKey(staff: Staff): void {
  if (staff.isApiKey) throw new AppError('FORBIDDEN', { reason: 'apiKey' });
}

/** The two time columns of a new row. */
export function createdNow(scope: Scope): { createdAt: string; updatedAt: string } {
  return { createdAt: scope.now.toISOString(), updatedAt: scope.now.toISOString() };
}
