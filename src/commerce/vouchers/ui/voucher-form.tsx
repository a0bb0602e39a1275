import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client, newIdempotencyKey } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { SheetTabs } from '#kit/page/sheet-tabs.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import {
  couponChangesSchema,
  giftCardChangesSchema,
  newCouponSchema,
  newGiftCardSchema,
  type Voucher,
} from '../schemas.ts';
import { VoucherFields, type VoucherValues } from './voucher-fields.tsx';
import { VoucherLedger } from './voucher-ledger.tsx';

type Props = {
  kind: Voucher['kind'];
  voucher?: Voucher;
  onCreated: (id: string) => void;
  onClose: () => void;
};

export function VoucherForm({ kind, voucher, onCreated, onClose }: Props): ReactNode {
  const { t } = useTranslation('vouchers');
  const { can, company } = useSession();
  const [tab, setTab] = useState(voucher ? 'ledger' : 'details');
  const isCard = kind === 'giftCard';
  const [once] = useState(() => ({ context: { idempotencyKey: newIdempotencyKey() } }));
  const form = useSchemaForm<VoucherValues, Voucher>({
    schema: isCard ? newGiftCardSchema : newCouponSchema,
    values: voucher ?? {
      name: isCard ? t('kinds.giftCard') : '',
      code: '',
      description: null,
      type: isCard ? 'amount' : 'percentage',
      currency: company.defaultCurrency,
      amountStart: '',
      discount: '',
      price: isCard ? undefined : 0,
      startDate: null,
      endDate: null,
      validityEnd: null,
      usageLimit: null,
      physical: false,
      combinable: true,
      active: true,
      customerId: null,
      ownerName: null,
      serviceIds: [],
      productIds: [],
      forSale: true,
    },
    save(values, patch) {
      if (!voucher)
        return isCard
          ? client.giftCards.create(newGiftCardSchema.parse(values), once)
          : client.coupons.create(newCouponSchema.parse(values), once);
      const changes = { ...patch, id: voucher.id };
      return isCard
        ? client.giftCards.update(giftCardChangesSchema.parse(changes))
        : client.coupons.update(couponChangesSchema.parse(changes));
    },
    failureTitle: t(`${kind}.${voucher ? 'updateFailed' : 'createFailed'}`),
    onSaved({ id }) {
      toastSaved(t(`${kind}.${voucher ? 'updated' : 'created'}`));
      if (voucher) onClose();
      else onCreated(id);
    },
  });

  return (
    <FormSheet
      form={form}
      title={voucher?.name ?? t(`${kind}.add`)}
      onClose={onClose}
      readOnly={!can(voucher ? 'vouchers.edit' : 'vouchers.create')}
      tabs={
        voucher && (
          <SheetTabs<string>
            tabs={(['ledger', 'details'] as const).map((name) => ({
              name,
              label: t(`tabs.${name}`),
            }))}
            value={tab}
            onChange={setTab}
          />
        )
      }
      instead={voucher && tab === 'ledger' && <VoucherLedger voucher={voucher} />}
      deletion={
        voucher &&
        can('vouchers.create') && {
          question: t('deleteQuestion', { name: voucher.name }),
          consequence: t('deleteConsequence'),
          done: t(`${kind}.deleted`),
          failed: t(`${kind}.deleteFailed`),
          run: () => client[isCard ? 'giftCards' : 'coupons'].delete({ id: voucher.id }),
        }
      }
    >
      <VoucherFields form={form} isCard={isCard} voucher={voucher} />
    </FormSheet>
  );
}
