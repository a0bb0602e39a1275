import { useTranslation } from 'react-i18next';
import { isRecordType, type RecordType } from '#core/record-types.ts';

type Words = Record<string, string | undefined>;

/** A field's values in the words of the record's own screen: a transfer of stock is not one of money. */
export function useOwnWords(): (recordType: string, field: string) => Words {
  const { t } = useTranslation([
    'appointments',
    'audit',
    'blocks',
    'campaigns',
    'crm',
    'events',
    'finance',
    'imports',
    'inventories',
    'invoices',
    'orders',
    'products',
    'purchasing',
    'sms',
    'stock',
    'stock-alerts',
    'vouchers',
  ]);
  const all = { returnObjects: true } as const;
  const [unit, source] = [t('products:units', all), t('crm:sources', all)];
  const voucher = { status: t('vouchers:statuses', all), type: t('vouchers:types', all) };
  const own: Partial<Record<RecordType, Record<string, Words>>> = {
    activity: { status: t('crm:activityStatuses', all), type: t('crm:types', all) },
    appointment: {
      status: t('appointments:status', all),
      paymentStatus: { deposit: t('audit:fields.deposit'), owed: t('finance:statuses.owed') },
    },
    block: { type: t('blocks:type', all) },
    campaign: { status: t('campaigns:statuses', all) },
    coupon: voucher,
    giftCard: voucher,
    import: { status: t('imports:statuses', all) },
    inventory: { status: t('inventories:statuses', all) },
    invoice: { status: t('invoices:statuses', all) },
    lead: { status: t('crm:leadStatuses', all), source },
    occurrence: { status: { cancelled: t('events:dates.cancelled') } },
    opportunity: { stage: t('crm:stages', all), source },
    order: { status: t('orders:statuses', all) },
    participant: { status: t('events:status', all), paymentStatus: t('events:paymentStatus', all) },
    product: { unit },
    purchaseOrder: { status: t('purchasing:statuses', all) },
    resource: { unit },
    smsSettings: { status: t('sms:statuses', all) },
    stock: { type: t('stock:types', all) },
    stockAlert: { status: t('stock-alerts:statuses', all), type: t('stock-alerts:types', all) },
    transaction: { status: t('finance:statuses', all), paymentType: t('finance:methods', all) },
  };
  return (recordType, field) => (isRecordType(recordType) && own[recordType]?.[field]) || {};
}
