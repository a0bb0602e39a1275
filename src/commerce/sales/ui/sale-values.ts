import { z } from 'zod';
import type { Unit } from '#catalogue/products/rules/units.ts';
import { roundCash } from '#commerce/finance/rules/totals.ts';
import type { InvoiceRequest } from '#commerce/invoices/schemas.ts';
import { sum } from '#core/arithmetic.ts';
import { amountSchema } from '#core/schemas.ts';
import { type Bill, type Offer, type SaleItem, type Tender, tenderMethods } from '../schemas.ts';

/** A line on screen. Without a `unitPrice`, the server's price holds. */
export type Row = SaleItem & { key: string; name: string; unit: Unit; listPrice: number | null };

/** `method` pays whatever `parts` leave. */
export type TenderValues = {
  method: Tender['method'] | null;
  received: number | null;
  pending: boolean;
  parts: Array<{ method: Tender['method']; amount: number | string }>;
};

export const tenderValuesSchema = z.object({
  received: amountSchema.nullable(),
  parts: z.array(z.object({ amount: amountSchema })),
});
export const methodSchema = z.object({ method: z.enum(tenderMethods, { error: 'required' }) });
export const blankTender: TenderValues = {
  method: null,
  received: null,
  pending: false,
  parts: [],
};

export type SaleValues = TenderValues & {
  locationId: string;
  currency: string;
  items: Row[];
  discountPercent: number;
  codes: string[];
  /** Typed, and not applied yet. */
  code: string;
  tips: Array<{ amount: number; employeeId: string | null }>;
  customerId: string | null;
  guestName: string | null;
  revenueTypeId: string | null;
  description: string | null;
  invoice: InvoiceRequest | null;
};

export function rowsOf({ lines }: Bill): Row[] {
  return lines.map(({ kind, name, unit, serviceId, employeeId, unitPrice }, index) => ({
    key: `booked ${index}`,
    ...(kind === 'event' ? { event: true } : { serviceId: serviceId ?? undefined }),
    name,
    unit,
    employeeId,
    quantity: 1,
    listPrice: unitPrice,
  }));
}

/** A product that is scanned again counts up. */
export function withOffer(rows: readonly Row[], offer: Offer, employeeId: string | null): Row[] {
  const { kind, id, name, unit, price, priceType } = offer;
  const same = rows.find((row) => row.productId === id || row.voucherId === id);
  if (same)
    return rows.map((row) =>
      row === same && row.productId ? { ...row, quantity: (Number(row.quantity) || 0) + 1 } : row,
    );
  const what = {
    service: { serviceId: id, priceType: priceType ?? undefined },
    product: { productId: id },
    voucher: { voucherId: id },
  };
  return [
    ...rows,
    {
      ...what[kind],
      key: nextKey(),
      name,
      unit,
      quantity: 1,
      listPrice: price,
      employeeId: kind === 'voucher' ? null : employeeId,
    },
  ];
}

export function newCardRow(name: string): Row {
  return { key: nextKey(), name, giftCard: { name }, unit: 'pc', quantity: 1, listPrice: null };
}

/** The amounts to send: the typed parts, then the rest. */
export function tendersOf(
  { method, received, pending, parts }: TenderValues,
  toPay: number,
  currency: string,
): Tender[] {
  const typed = parts.map((part) => ({ method: part.method, amount: Number(part.amount) || 0 }));
  if (!method) return typed;
  const rest = Math.max(toPay - sum(typed.map(({ amount }) => amount)), 0);
  if (method !== 'cash') return [...typed, { method, amount: rest, pending }];
  return [
    ...typed,
    { method, amount: typeof received === 'number' ? received : roundCash(rest, currency) },
  ];
}

let lastKey = 0;

function nextKey(): string {
  lastKey += 1;
  return String(lastKey);
}
