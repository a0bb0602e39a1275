import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlanStatus } from '#organisation/entitlements/schemas.ts';

const colors: Record<PlanStatus, string> = {
  active: 'accent',
  inactive: 'gray',
  expired: 'red',
  upcoming: 'blue',
  expiringSoon: 'yellow',
  pending: 'yellow',
};

/** With `isPast`, having ended is no cause for alarm. */
export function StatusBadge({
  status,
  isPast,
}: {
  status: PlanStatus;
  isPast?: boolean;
}): ReactNode {
  const { t } = useTranslation('subscription');
  return (
    <Badge variant="light" color={isPast ? 'gray' : colors[status]} flex="none">
      {t(`statuses.${status}`)}
    </Badge>
  );
}
