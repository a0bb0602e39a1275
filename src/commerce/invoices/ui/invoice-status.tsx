import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { InvoiceStatus } from '../rules/states.ts';

const colors: Record<InvoiceStatus, string> = {
  draft: 'gray',
  pending: 'yellow',
  failed: 'red',
  issued: 'blue',
  sent: 'blue',
  paid: 'green',
  overdue: 'red',
  cancelled: 'gray',
  refunded: 'gray',
};

export function InvoiceStatusBadge({ status }: { status: InvoiceStatus }): ReactNode {
  const { t } = useTranslation('invoices');
  return (
    <Badge component="span" variant="light" color={colors[status]} miw="max-content">
      {t(`statuses.${status}`)}
    </Badge>
  );
}
