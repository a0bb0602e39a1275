import { Badge, Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Campaign, CampaignFailure, CampaignStatus } from '../schemas.ts';

const colors: Record<CampaignStatus, string> = {
  draft: 'gray',
  scheduled: 'violet',
  sending: 'blue',
  paused: 'gray',
  sent: 'blue',
  completed: 'green',
  failed: 'red',
  cancelled: 'gray',
};

export function StatusBadge({ status }: { status: CampaignStatus }): ReactNode {
  const { t } = useTranslation('campaigns');
  return (
    <Badge component="span" variant="light" color={colors[status]}>
      {t(`statuses.${status}`)}
    </Badge>
  );
}

export function CampaignProgress({
  statistics: { total, sent, failed, skipped },
}: Pick<Campaign, 'statistics'>): ReactNode {
  const { t } = useTranslation('campaigns');
  const share = (count: number): number => (100 * count) / Math.max(total, 1);
  return (
    <Progress.Root size="md">
      <Progress.Section value={share(sent)} aria-label={t('statistics.sent')} />
      <Progress.Section value={share(failed)} color="red" aria-label={t('statistics.failed')} />
      <Progress.Section value={share(skipped)} color="gray" aria-label={t('statistics.skipped')} />
    </Progress.Root>
  );
}

export function useFailureWords(): (failure: CampaignFailure) => string {
  const { t } = useTranslation(['campaigns', 'outbox']);
  return (failure) =>
    failure === 'noAudience' || failure === 'noConsent' || failure === 'noSubscription'
      ? t(`failures.${failure}`)
      : t(`outbox:failures.${failure}`);
}
