import { formatPercent } from '#core/money.ts';
import { revenueKeys } from '#organisation/company/schemas.ts';
import { type Grouping, paymentMethods, type ReportRow } from '../schemas.ts';

type Amount = 'gross' | 'net' | 'vat' | 'expenses' | 'tips' | 'commission';
export type ReportColumn = {
  key: Amount;
  label: Exclude<Amount, 'gross'> | 'revenue' | 'received';
};

const paidWith = [...paymentMethods, 'giftCard'] as const;
type Label =
  | `methods.${(typeof paidWith)[number]}`
  | `revenueKeys.${(typeof revenueKeys)[number]}`
  | 'outsideVat'
  | 'nobody';

/** The amounts that mean something in each report. */
export function columnsOf(by: Grouping): ReportColumn[] {
  const plain = (...keys: Array<Exclude<Amount, 'gross'>>): ReportColumn[] =>
    keys.map((key) => ({ key, label: key }));
  if (by === 'paymentType') return [{ key: 'gross', label: 'received' }, ...plain('expenses')];
  const revenue: ReportColumn[] = [...plain('net', 'vat'), { key: 'gross', label: 'revenue' }];
  if (by === 'vatRate') return revenue;
  return [...revenue, ...(by === 'employee' ? plain('tips', 'commission') : plain('expenses'))];
}

export function rowLabel(
  by: Grouping,
  { key, name }: Pick<ReportRow, 'key' | 'name'>,
  t: (label: Label) => string,
  language: string,
): string {
  if (by === 'vatRate' && key === null) return t('outsideVat');
  if (by === 'vatRate')
    return [formatPercent(Number(key), language, 4), name].filter(Boolean).join(' ');
  if (name) return name;
  const method = by === 'paymentType' && paidWith.find((each) => each === key);
  if (method) return t(`methods.${method}`);
  const builtIn = revenueKeys.find((each) => each === key);
  return builtIn ? t(`revenueKeys.${builtIn}`) : (key ?? t('nobody'));
}

/** A gift card and a deposit were counted when they were paid for, and an open balance has not come yet. */
export function isMoney({ key }: Pick<ReportRow, 'key'>): boolean {
  return key !== 'giftCard' && key !== 'deposit' && key !== 'later';
}
