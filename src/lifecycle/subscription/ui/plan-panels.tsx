import { Badge, Button, Divider, Group, SimpleGrid, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays } from '#core/time/dates.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Panel } from '#kit/page/panel.tsx';
import { formatCredit } from '#messaging/sms/rules/credit.ts';
import type { PlanState } from '#organisation/entitlements/schemas.ts';
import { billingCurrency, type Line, type Order, type Subscription } from '../schemas.ts';
import { StatusBadge } from './status-badge.tsx';

/** Without `onBuy`, nothing is offered. */
type Props = { subscription: Subscription; onBuy?: (kind: Order['kind']) => void };

function useEndWords(): (state: Pick<PlanState, 'status' | 'endDate' | 'daysLeft'>) => string {
  const { t } = useTranslation('subscription');
  const { wall } = useFormat();
  return ({ status, endDate, daysLeft }) =>
    endDate
      ? t(daysLeft > 0 || status === 'upcoming' ? 'ends' : 'ended', { date: wall(endDate, 'date') })
      : '';
}

export function BasePanel({
  subscription,
  onBuy,
  children,
}: Props & { children: ReactNode }): ReactNode {
  const { t } = useTranslation('subscription');
  const { money, wallRange } = useFormat();
  const endWords = useEndWords();
  const { isActive, isTrial, daysLeft, futureSubscription: future, plans } = subscription;
  const hasPlan = isActive && (!isTrial || future !== null);
  return (
    <Panel
      title={t('plans.base')}
      action={
        <Group gap="xs">
          {isTrial && (
            <Badge variant="light" color="blue">
              {t('sources.trial')}
            </Badge>
          )}
          <StatusBadge status={subscription.status} />
        </Group>
      }
    >
      <Group justify="space-between" align="flex-end">
        <div>
          <Text fz={28} fw={620}>
            {t('daysLeft', { count: daysLeft })}
          </Text>
          <Text size="sm">{endWords(subscription)}</Text>
          <Text size="sm" c="dimmed" mt={4}>
            {t('hints.base')} {t('perMonth', { price: money(plans.monthly.base, billingCurrency) })}
            .
          </Text>
        </div>
        {onBuy && (
          <Group gap="xs">
            {hasPlan && <Button onClick={() => onBuy('extend')}>{t('actions.extend')}</Button>}
            <Button variant={hasPlan ? 'default' : undefined} onClick={() => onBuy('subscribe')}>
              {t(hasPlan ? 'actions.future' : 'actions.subscribe')}
            </Button>
          </Group>
        )}
      </Group>
      {children}
      {future && (
        <>
          <Divider />
          <Group justify="space-between" wrap="nowrap" align="flex-start">
            <div>
              <Text fw={600} size="sm">
                {t('future')}
              </Text>
              <Text size="sm" c="dimmed">
                {[
                  wallRange(future.startDate, addDays(future.endDate, -1), 'date'),
                  t('locations', { count: future.locations }),
                  ...(future.ai ? [t('plans.ai')] : []),
                ].join(' · ')}
              </Text>
            </div>
            <StatusBadge status="upcoming" />
          </Group>
        </>
      )}
    </Panel>
  );
}

export function AddOnPanels({ subscription, onBuy }: Props): ReactNode {
  const { t } = useTranslation('subscription');
  const { money, language } = useFormat();
  const { plans, smsBalance, aiSubscription: ai, emailSubscription: email } = subscription;
  const { locationsUsed: used, locationsAllowed: allowed } = subscription;
  const price = (amount: number): string => money(amount, billingCurrency);
  const buy = (kind: 'modify' | 'email' | 'sms'): ReactNode =>
    onBuy && (
      <Button variant="default" onClick={() => onBuy(kind)}>
        {t(`actions.${kind}`)}
      </Button>
    );
  return (
    <SimpleGrid cols={{ base: 1, sm: 2, lg: smsBalance === null ? 3 : 2 }} spacing="lg">
      <AddOn
        plan="location"
        state={subscription.locationSubscription}
        figure={
          subscription.isActive
            ? t('locationsUsed', { used, allowed: allowed ?? used })
            : t('locations', { count: used })
        }
        hint={t('hints.location', { price: price(plans.monthly.location) })}
      >
        {buy('modify')}
        {onBuy && used < (allowed ?? 0) && (
          <Button component={Link} to="/locations?open=new" variant="light">
            {t('addLocation')}
          </Button>
        )}
      </AddOn>
      <AddOn
        plan="ai"
        state={ai}
        figure={ai.active ? t('daysLeft', { count: ai.daysLeft }) : t('notHeld')}
        hint={t('hints.ai', { price: price(plans.monthly.ai) })}
      >
        {ai.daysLeft < subscription.daysLeft && buy('modify')}
      </AddOn>
      <AddOn
        plan="email"
        state={email}
        figure={t('emailsLeft', { count: email.remainingEmails ?? 0 })}
        hint={t('hints.email', {
          price: price(plans.monthly.email),
          emails: plans.monthlyEmails.toLocaleString(language),
        })}
      >
        {buy('email')}
      </AddOn>
      {smsBalance !== null && (
        <AddOn plan="sms" figure={formatCredit(smsBalance, language)} hint={t('hints.sms')}>
          {buy('sms')}
        </AddOn>
      )}
    </SimpleGrid>
  );
}

type AddOnProps = {
  plan: Line['plan'];
  state?: PlanState;
  figure: string;
  hint: string;
  children: ReactNode;
};

function AddOn({ plan, state, figure, hint, children }: AddOnProps): ReactNode {
  const { t } = useTranslation('subscription');
  const endWords = useEndWords();
  return (
    <Panel title={t(`plans.${plan}`)} action={state && <StatusBadge status={state.status} />}>
      <div>
        <Text fz={20} fw={620}>
          {figure}
        </Text>
        {state && <Text size="sm">{endWords(state)}</Text>}
        <Text size="sm" c="dimmed" mt={4}>
          {hint}
        </Text>
      </div>
      <Group gap="xs" mt="auto">
        {children}
      </Group>
    </Panel>
  );
}
