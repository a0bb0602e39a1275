import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Order } from '../schemas.ts';

const colors = {
  received: 'blue',
  processing: 'yellow',
  completed: 'green',
  cancelled: 'gray',
  refunded: 'yellow',
};

export function OrderBadge({ order: { status, isReady } }: { order: Order }): ReactNode {
  const { t } = useTranslation('orders');
  return (
    <Badge color={colors[status]}>
      {t(`statuses.${status === 'processing' && isReady ? 'ready' : status}`)}
    </Badge>
  );
}

export function paymentOf({
  payment,
  transactionId,
  status,
}: Order): Order['payment'] | 'awaited' | 'due' | 'none' {
  if (transactionId) return payment;
  if (status === 'cancelled') return 'none';
  return payment === 'online' ? 'awaited' : 'due';
}
