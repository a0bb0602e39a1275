import { Divider, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormat } from '#kit/language/use-format.ts';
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
  const remarks = [
    ...referenceWords(t, invoice, language),
    ...groups.map((group) => exemptionWords(t, group)),
    invoice.exchangeRate !== null && exchangeWords(t, invoice, language),
    leftOff > 0 && t('document.leftOff', { amount: money(leftOff) }),
    invoice.note,
  ].filter((remark) => typeof remark === 'string');

  return (
    <>
      <SimpleGrid cols={2} spacing="md">
        {(['buyer', 'seller'] as const).map((role) => (
          <Fact key={role} label={t(`document.${role}`)}>
            <b>{invoice[role].name}</b>
            {[
              ...addressLines(invoice[role], language),
              role === 'seller' &&
                invoice.seller.registrationNumber &&
                `${t('document.registrationNumber')}: ${invoice.seller.registrationNumber}`,
              invoice[role].taxNumber && `${t('fields.taxNumber')}: ${invoice[role].taxNumber}`,
              invoice[role].email,
            ]
              .filter(Boolean)
              .map((line) => `\n${line}`)}
          </Fact>
        ))}
        <Fact label={t('document.issueDate')}>{wall(invoice.issueDate, 'date')}</Fact>
        <Fact label={t('document.supplyDate')}>{wall(invoice.supplyDate, 'date')}</Fact>
        <Fact label={t('document.dueDate')}>{wall(invoice.dueDate, 'date')}</Fact>
        <Fact label={t('document.paymentMethod')}>
          {paymentWords(t, invoice.paymentMethods) || '–'}
        </Fact>
      </SimpleGrid>
      <Divider />
      <Stack gap="xs">
        {invoice.lines.map((line, index) => (
          <div key={index}>
            <Amount label={lineName(line, invoice)} value={money(line.gross)} />
            <Text size="xs" c="dimmed">
              {line.quantity.toLocaleString(language)} × {money(netUnitPrice(line))} +{' '}
              {t('document.vat')} {rateLabel(line, language)}
            </Text>
          </div>
        ))}
      </Stack>
      <Divider />
      <Stack gap={4}>
        <Amount label={t('document.net')} value={money(invoice.net)} />
        {groups.map((group) => (
          <Amount
            key={`${group.vatCategory} ${group.vatRate}`}
            label={`${t('document.vat')} ${rateLabel(group, language)}`}
            value={money(group.vat)}
          />
        ))}
        {rounding !== 0 && <Amount label={t('document.rounding')} value={money(rounding)} />}
        <Amount isMain label={t('document.total')} value={money(invoice.gross + rounding)} />
        {owed > 0 && <Amount isMain label={t('detail.owed')} value={money(owed)} />}
        {invoice.exchangeRate !== null && (
          <Amount
            label={t('document.vatIn', { currency: homeCurrency.toUpperCase() })}
            value={format.money(invoice.homeVat, homeCurrency)}
          />
        )}
      </Stack>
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

type AmountProps = { label: string; value: string; isMain?: true };

export function Amount({ label, value, isMain }: AmountProps): ReactNode {
  return (
    <Group
      justify="space-between"
      wrap="nowrap"
      align="baseline"
      fw={isMain && 650}
      fz={isMain ? 'md' : 'sm'}
    >
      <span style={{ overflowWrap: 'anywhere' }}>{label}</span>
      <span className="numeric" style={{ whiteSpace: 'nowrap' }}>
        {value}
      </span>
    </Group>
  );
}
