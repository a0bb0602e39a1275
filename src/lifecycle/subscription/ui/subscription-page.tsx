import { Button, Text } from '@mantine/core';
import { IconFileInvoice, IconInfinity } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { api } from '#kit/api/api.ts';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Page } from '#kit/page/page.tsx';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { Subscription } from '../schemas.ts';
import { HistoryPanel } from './history-panel.tsx';
import { OrderDialog } from './order-dialog.tsx';
import { PaymentNews } from './payment-news.tsx';
import { AddOnPanels, BasePanel } from './plan-panels.tsx';

const stateSchema = z.object({
  buy: z.enum(['subscribe', 'extend', 'modify', 'email', 'sms']).optional().catch(undefined),
});

export function SubscriptionPage(): ReactNode {
  const { t } = useTranslation('subscription');
  const { can } = useSession();
  const query = useQuery(api.subscription.get.queryOptions());
  return (
    <Page
      title={t('title')}
      actions={
        query.data?.billing === 'on' &&
        can('company.view') && (
          <Button
            component={Link}
            to="/company/subscription-invoices"
            variant="default"
            leftSection={<IconFileInvoice size={18} />}
          >
            {t('invoices.title')}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(subscription) =>
          subscription.billing === 'on' ? (
            <Plans subscription={subscription} />
          ) : (
            <div className="surface">
              <EmptyState icon={IconInfinity} title={t('off.title')} text={t('off.text')} />
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}

function Plans({ subscription }: { subscription: Subscription }): ReactNode {
  const { t } = useTranslation('subscription');
  const mayPay = useSession().holds('company.edit');
  const [{ buy }, setState] = useUrlState(stateSchema);
  const mayBuy = mayPay && subscription.canPay;
  const onBuy = mayBuy ? (kind: typeof buy) => setState({ buy: kind }) : undefined;
  return (
    <>
      {mayBuy && <PaymentNews pending={subscription.pendingPurchase} />}
      <BasePanel subscription={subscription} onBuy={onBuy}>
        {!mayBuy && (
          <Text size="sm" c="dimmed">
            {t(mayPay ? 'askOperator' : 'askAdmin')}
          </Text>
        )}
      </BasePanel>
      <AddOnPanels subscription={subscription} onBuy={subscription.isActive ? onBuy : undefined} />
      <HistoryPanel />
      {mayBuy && buy && (
        <OrderDialog
          key={buy}
          kind={buy}
          subscription={subscription}
          onClose={() => setState({ buy: undefined })}
        />
      )}
    </>
  );
}
