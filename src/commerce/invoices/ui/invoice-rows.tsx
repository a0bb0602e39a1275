import { Group, Text, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '#kit/language/use-format.ts';
import type { InvoiceSummary } from '../schemas.ts';
import { InvoiceStatusBadge } from './invoice-status.tsx';

export function InvoiceName({ invoice }: { invoice: InvoiceSummary }): ReactNode {
  const { t } = useTranslation('invoices');
  return (
    <span>
      <Text span display="block" size="sm" fw={550} className="numeric">
        {invoice.number ?? t('unnumbered')}
      </Text>
      <Text span display="block" size="xs" c="dimmed">
        {t(`kinds.${invoice.kind}`)}
      </Text>
    </span>
  );
}

type Props = { invoices: InvoiceSummary[]; onOpen: (id: string) => void };

export function InvoiceRows({ invoices, onOpen }: Props): ReactNode {
  const { money } = useFormat();
  return invoices.map((invoice) => (
    <UnstyledButton key={invoice.id} className="surface" p="xs" onClick={() => onOpen(invoice.id)}>
      <Group component="span" gap="sm">
        <InvoiceName invoice={invoice} />
        <Text span size="sm" ml="auto" className="numeric">
          {money(invoice.gross + invoice.rounding, invoice.currency)}
        </Text>
        <InvoiceStatusBadge status={invoice.status} />
      </Group>
    </UnstyledButton>
  ));
}
