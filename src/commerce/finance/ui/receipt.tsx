import { Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuantity } from '#catalogue/products/ui/use-quantity.ts';
import { labelled } from '#core/text.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { type Figure, Figures } from '#kit/page/figures.tsx';
import { PrintMenu } from '#kit/page/print.tsx';
import { rowLabel } from '../rules/report-labels.ts';
import { vatBreakdown } from '../rules/totals.ts';
import type { StoredLine, Transaction } from '../schemas.ts';
import { methodOf, useTransactionWords } from './transaction-parts.tsx';

/** A transaction's lines, totals, payments and VAT. */
export function ReceiptFigures({ transaction }: { transaction: Transaction }): ReactNode {
  const { t } = useTranslation('finance');
  const counted = useQuantity();
  const format = useFormat();
  const { lines, payments, rounding, change, owed, currency, status } = transaction;
  const money = (amount: number): string => format.money(amount, currency);

  function lineRow(line: StoredLine): Figure {
    const { kind, name, quantity, unit, unitPrice, discount, covered } = line;
    const isNamed = [
      'service',
      'product',
      'event',
      'giftCard',
      'coupon',
      'income',
      'expense',
    ].includes(kind);
    const details = [
      Math.abs(quantity) !== 1 && `${counted(quantity, unit)} × ${money(unitPrice)}`,
      discount !== 0 && `${t('columns.discount')} ${money(-discount)}`,
      covered !== 0 && `${t('methods.giftCard')} ${money(-covered)}`,
      kind !== 'tip' && line.employeeName,
      line.voucherCode && `…${line.voucherCode.slice(-4)}`,
    ];
    return {
      label: isNamed ? name : [t(`kinds.${kind}`), name].filter(Boolean).join(': '),
      detail: details.filter(Boolean).join(' · '),
      value: money(line.gross),
    };
  }

  return (
    <Stack gap="xs">
      <Figures
        rows={[
          ...lines.map(lineRow),
          rounding !== 0 && { label: t('totals.rounding'), value: money(rounding) },
          { label: t('totals.total'), value: money(transaction.due), isTotal: true },
          ...payments.map((payment) => ({
            label: t(methodOf(payment, transaction)),
            value: money(payment.amount + (payment.method === 'cash' ? change : 0)),
          })),
          change > 0 && { label: t('totals.change'), value: money(change) },
          owed > 0 &&
            status === 'completed' && {
              label: t('totals.owed'),
              value: money(owed),
              isTotal: true,
            },
        ]}
      />
      <Figures
        rows={vatBreakdown(lines).map(({ vatRate, vatExemptionReason: name, net, vat }) => ({
          label: `${t('columns.vat')} ${rowLabel('vatRate', { key: String(vatRate), name }, (key) => t(key), format.language)}`,
          detail: `${t('columns.net')} ${money(net)}`,
          value: money(vat),
        }))}
      />
    </Stack>
  );
}

export function PrintReceipt({ transaction }: { transaction: Transaction }): ReactNode {
  const { t } = useTranslation(['finance', 'invoices']);
  const format = useFormat();
  const { kindOf } = useTransactionWords();
  const { locationId, locationName, number, createdAt, customerName, createdByName } = transaction;
  const till = useQuery(api.sales.till.queryOptions({ input: { locationId } })).data;
  const issuer = [
    ...(till?.issuer ?? [locationName]),
    till?.registrationNumber &&
      labelled(t('invoices:document.registrationNumber'), till.registrationNumber, format.language),
    till?.taxNumber && labelled(t('invoices:fields.taxNumber'), till.taxNumber, format.language),
  ].filter(Boolean);
  return (
    <PrintMenu label={t('printReceipt')}>
      {issuer.map((line) => (
        <div key={line}>{line}</div>
      ))}
      <h1>
        {kindOf(transaction)} #{number}
      </h1>
      <p>
        {[
          format.wall(createdAt, 'dateTime'),
          customerName,
          createdByName && t('servedBy', { name: createdByName }),
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <ReceiptFigures transaction={transaction} />
      <p>{t('notFiscal')}</p>
    </PrintMenu>
  );
}
