import { Divider, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { labelled } from '#core/text.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Figures } from '#kit/page/figures.tsx';
import { netUnitPrice, vatGroups } from '../rules/lines.ts';
import {
  addressLines,
  exchangeWords,
  exemptionWords,
  lineName,
  paymentWords,
  rateLabel,
  referenceWords,
} from '../rules/wording.ts';
import type { Invoice } from '../schemas.ts';
import { useWords } from './use-words.ts';

/** What the invoice says, in the reader's language. */
export function InvoiceContent({ invoice }: { invoice: Invoice }): ReactNode {
  const t = useWords();
  const { language, wall, ...format } = useFormat();
  const money = (amount: number): string => format.money(amount, invoice.currency);
  const { homeCurrency, rounding, owed, leftOff } = invoice;
  const groups = vatGroups(invoice.lines);
  const vatLabel = (rate: Parameters<typeof rateLabel>[0]): string =>
    `${t('document.vat')} ${rateLabel(rate, language)}`;
  const remarks = [
    ...referenceWords(t, invoice, language),
    ...groups.map((group) => exemptionWords(t, group)),
    invoice.exchangeRate !== null && exchangeWords(t, invoice, language),
    leftOff > 0 && t('document.leftOff', { amount: money(leftOff) }),
    invoice.note,
  ].filter((remark) => typeof remark === 'string');

  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="md">
        {(['buyer', 'seller'] as const).map((role) => (
          <Fact key={role} label={t(`document.${role}`)}>
            <b>{invoice[role].name}</b>
            {[
              ...addressLines(invoice[role], language),
              role === 'seller' &&
                invoice.seller.registrationNumber &&
                labelled(
                  t('document.registrationNumber'),
                  invoice.seller.registrationNumber,
                  language,
                ),
              invoice[role].taxNumber &&
                labelled(t('fields.taxNumber'), invoice[role].taxNumber, language),
              invoice[role].email,
            ]
              .filter(Boolean)
              .map((line) => `\n${line}`)}
          </Fact>
        ))}
      </SimpleGrid>
      <SimpleGrid cols={2} spacing="md">
        <Fact label={t('document.issueDate')}>{wall(invoice.issueDate, 'date')}</Fact>
        <Fact label={t('document.supplyDate')}>{wall(invoice.supplyDate, 'date')}</Fact>
        <Fact label={t('document.dueDate')}>{wall(invoice.dueDate, 'date')}</Fact>
        <Fact label={t('document.paymentMethod')}>
          {paymentWords(t, invoice.paymentMethods) || '–'}
        </Fact>
      </SimpleGrid>
      <Divider />
      <Figures
        rows={invoice.lines.map((line) => ({
          label: lineName(line, invoice),
          detail: `${line.quantity.toLocaleString(language)} × ${money(netUnitPrice(line))} + ${vatLabel(line)}`,
          value: money(line.gross),
        }))}
      />
      <Divider />
      <Figures
        rows={[
          { label: t('document.net'), value: money(invoice.net) },
          ...groups.map((group) => ({ label: vatLabel(group), value: money(group.vat) })),
          rounding !== 0 && { label: t('document.rounding'), value: money(rounding) },
          { label: t('document.total'), value: money(invoice.gross + rounding), isTotal: true },
          owed > 0 && { label: t('detail.owed'), value: money(owed), isTotal: true },
          invoice.exchangeRate !== null && {
            label: t('document.vatIn', { currency: homeCurrency.toUpperCase() }),
            value: format.money(invoice.homeVat, homeCurrency),
          },
        ]}
      />
      {remarks.length > 0 && (
        <Text size="sm" c="dimmed" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
          {remarks.join('\n')}
        </Text>
      )}
    </>
  );
}

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <Text size="sm" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        {children}
      </Text>
    </div>
  );
}
