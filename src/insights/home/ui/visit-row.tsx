import { Badge, Button, Group, NavLink, Text } from '@mantine/core';
import { type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import { epochMinute } from '#core/time/dates.ts';
import { client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { isPaid } from '#scheduling/appointments/rules/payment.ts';
import { TillSlotsContext } from '#scheduling/availability/ui/till-slots.ts';
import type { VisitLine } from '../schemas.ts';

type Props = {
  visit: VisitLine;
  now: string;
  isHidden: boolean;
  timeStyle: 'time' | 'shortDate';
  onOpen: () => void;
};

/** A visit with the one thing to do next: taking its payment, or for someone who does not sell, completing it. */
export function VisitRow({ visit, now, isHidden, timeStyle, onOpen }: Props): ReactNode {
  const { t } = useTranslation('home');
  const { can } = useSession();
  const format = useFormat();
  const { PayButton } = use(TillSlotsContext);
  const { run, isBusy } = useAction();
  const { id, start, end, status, paymentStatus, customerName, customerAlert, items } = visit;
  const hasBegun = epochMinute(start) <= epochMinute(now);
  const isNow = hasBegun && status === 'active' && epochMinute(end) > epochMinute(now);
  return (
    <Group component="li" gap="xs" wrap="nowrap" display={isHidden ? 'none' : undefined}>
      <NavLink
        component={can('calendar.view') ? 'button' : 'div'}
        onClick={can('calendar.view') ? onOpen : undefined}
        flex={1}
        miw={0}
        px={4}
        bdrs="md"
        label={
          <Group component="span" gap={6}>
            {customerName}
            {isNow && <Badge component="span">{t('today.now')}</Badge>}
            {visit.firstVisit && (
              <Badge component="span" color="gray">
                {t('today.firstVisit')}
              </Badge>
            )}
            {customerAlert && (
              <Badge
                component="span"
                color="yellow"
                h="auto"
                radius="md"
                styles={{ label: { whiteSpace: 'normal', textAlign: 'start' } }}
              >
                {customerAlert}
              </Badge>
            )}
          </Group>
        }
        description={items.map((item) => `${item.serviceName} · ${item.employeeName}`).join(', ')}
        leftSection={
          <Text span size="sm" fw={550} miw={64} className="numeric">
            {format.wall(start, timeStyle)}
          </Text>
        }
      />
      {paymentStatus === 'paid' && (
        <Badge color="green" flex="none">
          {t('today.paid')}
        </Badge>
      )}
      {paymentStatus === 'owed' && (
        <Badge color="yellow" flex="none">
          {t('today.owed')}
        </Badge>
      )}
      {PayButton && (
        <PayButton visit={{ appointmentId: id }} isDue={hasBegun && !isPaid(visit)} isSmall />
      )}
      {!PayButton && hasBegun && status === 'active' && can('calendar.edit') && (
        <Button
          size="xs"
          variant="light"
          flex="none"
          loading={isBusy}
          onClick={() => run(() => client.appointments.complete({ id }))}
        >
          {t('today.done')}
        </Button>
      )}
    </Group>
  );
}
