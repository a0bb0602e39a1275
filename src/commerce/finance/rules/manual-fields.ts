import { type ManualFields, paymentTypes, type Transaction } from '../schemas.ts';

/** A transaction as the form for income and expenses holds it. */
export function manualFieldsOf(transaction: Transaction): Required<ManualFields> {
  const { type, name, currency, date, locationId, revenueTypeId, customerId, lines, payments } =
    transaction;
  return {
    type: type === 'sale' ? 'manual_in' : type,
    name,
    description: transaction.description ?? '',
    amount: Math.abs(transaction.gross),
    currency,
    paymentType: paymentTypes.find((method) => method === payments[0]?.method) ?? 'other',
    date,
    locationId,
    vatRate: lines[0]?.vatRate ?? 0,
    revenueTypeId,
    customerId,
  };
}
