import { ActionIcon, Badge, Checkbox, Group, Menu, Text } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { type ReactNode, Suspense, use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useAskReach } from '#scheduling/availability/ui/reach.tsx';
import { TillSlotsContext } from '#scheduling/availability/ui/till-slots.ts';
import { editors } from '../rules/rights.ts';
import { isSeated } from '../rules/seats.ts';
import {
  type Occurrence,
  type Participant,
  type ParticipantChanges,
  type ParticipantStatus,
  participantStatuses,
} from '../schemas.ts';
import { statusColors } from './status-colors.ts';
import classes from './events.module.css';

export function ParticipantRow({
  occurrence,
  participant,
}: {
  occurrence: Occurrence;
  participant: Participant;
}): ReactNode {
  const { t } = useTranslation('events');
  const format = useFormat();
  const mayEdit = useSession().can(editors);
  const askReach = useAskReach();
  const { run, isBusy } = useAction();
  const { name, status, price, dueAmount, paidAmount, paymentStatus, paymentDueDate } = participant;
  const { PayButton, Payments } = use(TillSlotsContext);
  const [showsMoney, setShowsMoney] = useState(false);
  const visit = { participantId: participant.id, occurrenceId: occurrence.id };
  const hasMoney = Payments !== undefined && price > 0;
  const isActive = occurrence.status === 'active';
  const money = (amount: number): string => format.money(amount, participant.currency);
  const save = (changes: Partial<ParticipantChanges>): void =>
    run(() =>
      client.occurrences.updateParticipant({
        ...changes,
        id: occurrence.id,
        participantId: participant.id,
      }),
    );

  async function changeStatus(next: ParticipantStatus): Promise<void> {
    const isChoice =
      occurrence.isCourse &&
      [status, next].includes('cancelled') &&
      ![status, next].includes('waitingList');
    const question = {
      title: t('participants.cancel.question', { name }),
      text: t('participants.cancel.text'),
      confirm: t('participants.cancel.action'),
      cancel: t('dates.keep'),
    };
    if (next === 'cancelled' && !isChoice && !(await confirm(question))) return;
    const reach = isChoice ? await askReach() : status === 'no-show' ? 'this' : 'remaining';
    if (reach) save({ status: next, reach });
  }

  const statuses = participantStatuses.filter(
    (next) =>
      mayEdit &&
      isActive &&
      next !== status &&
      (next !== 'waitingList' || occurrence.waitingList) &&
      (next !== 'no-show' || isSeated(status)),
  );

  return (
    <Group role="group" aria-label={name} wrap="nowrap" gap="sm" className={classes.participant}>
      <Checkbox
        size="md"
        aria-label={t('participants.attended', { name })}
        title={t('attendance.present')}
        checked={participant.attended}
        disabled={!mayEdit || !isActive || !isSeated(status)}
        onChange={() => save({ attended: !participant.attended })}
      />
      <div className={classes.person}>
        <Group gap={6}>
          <Text fw={550} mr={4}>
            {name}
          </Text>
          <Badge color={statusColors[status]}>{t(`status.${status}`)}</Badge>
          {price > 0 && (
            <Badge color={statusColors[paymentStatus]}>{t(`paymentStatus.${paymentStatus}`)}</Badge>
          )}
        </Group>
        <Text size="xs" c="dimmed">
          {[
            participant.heldUntil &&
              t('participants.held', { time: format.wall(participant.heldUntil, 'dateTime') }),
            paidAmount > 0 && t('participants.hasPaid', { amount: money(paidAmount) }),
            paymentDueDate &&
              t('participants.owes', {
                amount: money(dueAmount - paidAmount),
                date: format.wall(paymentDueDate, 'date'),
              }),
          ]
            .filter(Boolean)
            .join(' · ')}
        </Text>
        {participant.alert && (
          <Text size="xs" c="var(--mantine-color-error)">
            {participant.alert}
          </Text>
        )}
      </div>
      {PayButton && <PayButton visit={visit} isDue={paymentDueDate !== null} />}
      {(statuses.length > 0 || hasMoney) && (
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon loading={isBusy} aria-label={t('participants.actions', { name })}>
              <IconDots size={18} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {statuses.length > 0 && <Menu.Label>{t('participants.status')}</Menu.Label>}
            {statuses.map((next) => (
              <Menu.Item key={next} onClick={() => void changeStatus(next)}>
                {t(`status.${next}`)}
              </Menu.Item>
            ))}
            {hasMoney && (
              <Menu.Item onClick={() => setShowsMoney(true)}>{t('participants.payment')}</Menu.Item>
            )}
          </Menu.Dropdown>
        </Menu>
      )}
      {showsMoney && Payments && (
        <Sheet kind="dialog" title={name} onClose={() => setShowsMoney(false)}>
          <SheetBody>
            <Text size="sm">
              {t('participants.paidOf', { paid: money(paidAmount), price: money(price) })}
            </Text>
            <Suspense>
              <Payments visit={visit} />
            </Suspense>
          </SheetBody>
        </Sheet>
      )}
    </Group>
  );
}
