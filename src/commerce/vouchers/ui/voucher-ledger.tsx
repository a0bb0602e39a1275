import { Badge, Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPercent } from '#core/money.ts';
import { api, client } from '#kit/api/api.ts';
import { FormSection } from '#kit/form/layout.tsx';
import { type Format, useFormat } from '#kit/language/use-format.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { Figures } from '#kit/page/figures.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import { lastDayOf } from '../rules/status.ts';
import type { Voucher } from '../schemas.ts';
import { HandOver } from './hand-over.tsx';

const colors = {
  valid: 'green',
  unsold: 'blue',
  notYet: 'yellow',
  expired: 'red',
  usedUp: 'gray',
  inactive: 'gray',
};

export function VoucherBadge({ status }: Pick<Voucher, 'status'>): ReactNode {
  const { t } = useTranslation('vouchers');
  return (
    <Badge component="span" color={colors[status]}>
      {t(`statuses.${status}`)}
    </Badge>
  );
}

/** What a card holds or will hold, or what a coupon takes off. */
export function worthOf(
  { kind, type, issued, amount, amountStart, discount, currency }: Voucher,
  format: Format,
): string {
  if (type === 'percentage') return formatPercent(discount, format.language);
  if (kind === 'coupon') return format.money(discount, currency);
  return format.money(issued ? amount : amountStart, currency);
}

export function VoucherLedger({ voucher }: { voucher: Voucher }): ReactNode {
  const { t } = useTranslation('vouchers');
  const { can } = useSession();
  const format = useFormat();
  const [{ id: locationId }] = useCurrentLocation();
  const { run, isBusy } = useAction();
  const { id, kind, currency, status, uses, usageLimit, itemNames } = voucher;
  const query = useQuery(api.vouchers.ledger.queryOptions({ input: { id } }));
  const isCard = kind === 'giftCard';
  const lastDay = lastDayOf(voucher);
  const owner = voucher.ownerName ?? voucher.customerName;

  async function writeOff(): Promise<void> {
    const text = t('writeOff.text', { amount: worthOf(voucher, format) });
    if (await confirm({ title: t('writeOff.action'), text, confirm: t('writeOff.action') }))
      run(() =>
        client.sales.writeOff({ id, locationId }).then(() => toastSaved(t('writeOff.done'))),
      );
  }

  return (
    <>
      <Group justify="space-between">
        <Text fz={28} fw={650} className="numeric">
          {worthOf(voucher, format)}
        </Text>
        <VoucherBadge status={status} />
      </Group>
      <HandOver id={id} code={voucher.code} />
      <Figures
        rows={[
          isCard && {
            label: t('fields.value'),
            value: format.money(voucher.amountStart, currency),
          },
          voucher.price !== voucher.amountStart && {
            label: t('fields.price'),
            value: format.money(voucher.price, currency),
          },
          owner !== null && { label: t('fields.owner'), value: owner },
          lastDay !== null && { label: t('fields.until'), value: format.wall(lastDay, 'date') },
          { label: t('uses'), value: usageLimit ? `${uses} / ${usageLimit}` : uses },
          voucher.heldUses > 0 && {
            label: t('held'),
            value: isCard ? format.money(voucher.heldAmount, currency) : voucher.heldUses,
          },
          isCard && {
            label: t('settings.tax'),
            value: t(voucher.taxedWhenSold ? 'taxes.whenSold' : 'taxes.whenRedeemed'),
          },
          itemNames.length > 0 && {
            label: t('card.onlyFor', { names: itemNames.join(', ') }),
            value: '',
          },
        ]}
      />
      {status === 'expired' && voucher.amount > 0 && can('finance.create') && (
        <Button variant="default" mr="auto" loading={isBusy} onClick={() => void writeOff()}>
          {t('writeOff.action')}
        </Button>
      )}
      <Loaded query={query}>
        {({ data }) => (
          <FormSection title={t('ledger')} hint={data.length === 0 ? t('noEntries') : undefined}>
            <Figures
              rows={data.map(({ type, amount, balance, date, transactionNumber }) => ({
                label: t(
                  `entries.${type}.${amount > 0 === (type === 'issue') ? 'made' : 'reversed'}`,
                ),
                detail: [
                  format.wall(date, 'date'),
                  transactionNumber && `#${transactionNumber}`,
                  isCard && t('balanceAfter', { amount: format.money(balance, currency) }),
                ]
                  .filter(Boolean)
                  .join(' · '),
                value: isCard && format.money(amount, currency),
              }))}
            />
          </FormSection>
        )}
      </Loaded>
    </>
  );
}
