import { AppError, invalidField } from '#core/errors.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type {
  CashEntry,
  CashMove,
  Closing,
  Drawer,
  Opening,
  Register,
  RegisterDetails,
} from '../schemas.ts';
import { findOpenRegister, readRegister, registerSubject } from './read-registers.ts';
import { lockBooks, requireOwnLocation, requireWhole, type Till, tillAt } from './till.ts';

type Entry = Pick<CashEntry, 'type' | 'amount' | 'reason' | 'transactionId'>;

/** A day that was closed too early gets a second register: a closed one never changes. */
export async function openRegister(scope: Scope, opening: Opening): Promise<RegisterDetails> {
  const till = await enter(scope, opening);
  const { locationId, currency, today: date } = till;
  requireToday(opening, till);
  requireWhole(opening.openingBalance, currency, 'openingBalance');
  const open = await findOpenRegister(scope, till);
  if (open)
    throw new AppError('REGISTER_ALREADY_OPEN', {
      reason: open.overnight ? 'overnight' : undefined,
    });
  const { id } = await scope.db
    .insertInto('cashRegisters')
    .values({ locationId, currency, date })
    .returning('id')
    .executeTakeFirstOrThrow();
  await addEntry(scope, id, 'created', {
    type: 'opening',
    amount: opening.openingBalance,
    reason: null,
    transactionId: null,
  });
  return readRegister(scope, { id });
}

export async function closeRegister(scope: Scope, closing: Closing): Promise<RegisterDetails> {
  await lockBooks(scope);
  // A drawer can be closed even if its location has since given up the currency.
  const { currency: usual } = await enter(scope, { locationId: closing.locationId });
  const open = await findOpenRegister(scope, { ...closing, currency: closing.currency ?? usual });
  if (!open || open.date !== (closing.date ?? open.date))
    throw new AppError('REGISTER_NOT_OPEN', { reason: 'closed' });
  requireWhole(closing.actualBalance, open.currency, 'actualBalance');
  await scope.db
    .updateTable('cashRegisters')
    .set({ status: 'closed', notes: closing.notes })
    .where('id', '=', open.id)
    .execute();
  const amount = closing.actualBalance - open.expectedBalance;
  await addEntry(scope, open.id, 'closed', {
    type: 'closing',
    amount,
    reason: null,
    transactionId: null,
  });
  return readRegister(scope, open);
}

/** Cash that is neither income nor expense, such as a float or a trip to the bank. */
export async function moveCash(
  scope: Scope,
  type: 'manual_in' | 'manual_out',
  move: CashMove,
): Promise<RegisterDetails> {
  const till = await enter(scope, move);
  requireToday(move, till);
  requireWhole(move.amount, till.currency, 'amount');
  const amount = type === 'manual_in' ? move.amount : -move.amount;
  return readRegister(
    scope,
    await postCash(scope, { ...till, type, amount, reason: move.reason, transactionId: null }),
  );
}

/** Call it with the books locked. */
export async function postCash(
  scope: Scope,
  {
    locationId,
    currency,
    type,
    amount,
    reason,
    transactionId,
  }: Entry & { locationId: string; currency: string },
): Promise<Register> {
  const register = await findOpenRegister(scope, { locationId, currency });
  if (!register || register.overnight)
    throw new AppError('REGISTER_NOT_OPEN', {
      locationId,
      currency,
      reason: register && 'overnight',
    });
  if (register.expectedBalance + amount < 0) throw new AppError('INSUFFICIENT_CASH');
  await addEntry(scope, register.id, 'updated', { type, amount, reason, transactionId });
  return register;
}

export async function refuseWhileOpen(
  scope: Scope,
  { locationId }: { locationId: string },
): Promise<void> {
  const open = await scope.db
    .selectFrom('cashRegisters')
    .select('id')
    .where('locationId', '=', locationId)
    .where('status', '=', 'open')
    .executeTakeFirst();
  if (open) throw new AppError('REGISTER_ALREADY_OPEN', { reason: 'location' });
}

async function enter(scope: Scope, drawer: Drawer): Promise<Till> {
  await lockBooks(scope);
  const till = await tillAt(scope, drawer);
  await requireOwnLocation(scope, till.locationId);
  return till;
}

function requireToday({ date }: Drawer, { today }: Till): void {
  if (date && date !== today) throw invalidField('date', 'onlyToday');
}

async function addEntry(
  scope: Scope,
  registerId: string,
  verb: string,
  entry: Entry,
): Promise<void> {
  const { actor, now } = scope;
  await scope.db
    .insertInto('cashEntries')
    .values({
      ...entry,
      registerId,
      employeeId: actor.kind === 'employee' ? actor.id : null,
      createdAt: now.toISOString(),
    })
    .execute();
  await recordChange(scope, registerSubject, { verb, id: registerId, after: entry });
}
