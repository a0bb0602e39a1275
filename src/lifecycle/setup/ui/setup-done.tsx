import { Alert, Anchor, Button, List } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { SharePanel } from '#storefront/page-settings/ui/share-panel.tsx';
import { keepAnswers } from './saved-answers.ts';

export function SetupDone(): ReactNode {
  const { t } = useTranslation('setup');
  const { company, user } = useSession();
  useEffect(() => keepAnswers(user.id), [user.id]);
  const services = useQuery(api.services.list.queryOptions({ input: {} })).data?.totalCount;
  const events = useQuery(api.events.list.queryOptions({ input: {} })).data?.totalCount;
  const billing = useQuery(api.subscription.get.queryOptions()).data?.hasBillingData;
  const warnings = (
    [
      ['services', '/services', services === 0 && events === 0],
      ['events', '/events', Boolean(events)],
      ['billing', '/company/billing-legal', billing === false],
    ] as const
  ).filter(([, , applies]) => applies);
  return (
    <Page narrow title={t('done.title')} description={t('done.text')}>
      <SharePanel settings={company} withoutEmbed />
      {warnings.length > 0 && (
        <Alert color="yellow" role="note" title={t('done.warnings')}>
          <List size="sm" spacing={4}>
            {warnings.map(([name, to]) => (
              <List.Item key={name}>
                <Anchor component={Link} to={to} inherit c="inherit" underline="always">
                  {t(`done.${name}`)}
                </Anchor>
              </List.Item>
            ))}
          </List>
        </Alert>
      )}
      <Button component={Link} to="/" size="md" ml="auto">
        {t('done.start')}
      </Button>
    </Page>
  );
}
