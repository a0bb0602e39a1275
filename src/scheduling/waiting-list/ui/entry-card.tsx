import { ActionIcon, Anchor, Badge, Button, Group, Stack, Text } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPhone } from '#core/phone.ts';
import { client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useEmployees } from '#organisation/employees/ui/use-employees.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { useRecurringText } from '#scheduling/booking-periods/ui/recurring-fields.tsx';
import type { Fit, Match } from '../schemas.ts';

export function EntryCard({ match, onOpen }: { match: Match; onOpen: () => void }): ReactNode {
  const { t } = useTranslation('waiting-list');
  const { can, ownCalendarOnly } = useSession();
  const format = useFormat();
  const localTime = useLocalTime();
  const describeTimes = useRecurringText();
  const employees = useEmployees();
  const action = useAction();
  const {
    id,
    customerName: name,
    customerPhone: phone,
    customerEmail: email,
    fits,
    problem,
  } = match;
  const when = ({ start }: Fit): string =>
    `${format.wall(start, 'day')} ${format.wall(start, 'time')}`;

  function book(fit: Fit): void {
    action.run(async () => {
      await client.waitingList.book({ id, ...fit });
      toastSaved(t('booked', { name, when: when(fit) }));
    });
  }

  return (
    <Stack component="article" aria-label={name} className="surface" p="md" gap="xs">
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        <Stack gap={2} miw={0} style={{ overflowWrap: 'anywhere' }}>
          <Group gap="xs">
            <Text fw={600}>{name}</Text>
            {(phone ?? email) && (
              <Anchor size="sm" href={phone ? `tel:${phone}` : `mailto:${email}`}>
                {phone ? formatPhone(phone) : email}
              </Anchor>
            )}
          </Group>
          <Text size="sm">
            {match.serviceName} · {match.employeeName ?? t('anyone')}
          </Text>
          <Text size="sm" c="dimmed">
            {describeTimes(match)} · {t('since', { date: localTime(match.createdAt, 'shortDate') })}
          </Text>
          {match.offer && (
            <Text size="sm" fw={550}>
              {t('offered', {
                when: localTime(match.offer.start, 'dateTime'),
                until: localTime(match.offer.expiresAt, 'time'),
              })}
            </Text>
          )}
          {match.notes && (
            <Text size="sm" style={{ whiteSpace: 'pre-line' }}>
              {match.notes}
            </Text>
          )}
        </Stack>
        {can('calendar.edit') && (!ownCalendarOnly || match.employeeId !== null) && (
          <ActionIcon aria-label={t('edit', { name })} onClick={onOpen}>
            <IconPencil size={18} />
          </ActionIcon>
        )}
      </Group>
      <Group gap="xs">
        {fits.length === 0 && (
          <Badge color={problem ? 'red' : 'gray'}>{t(`states.${problem ?? 'waiting'}`)}</Badge>
        )}
        {fits.map((fit) => {
          const time = `${when(fit)} · ${employees.find((employee) => employee.id === fit.employeeId)?.name ?? ''}`;
          return can('calendar.create') ? (
            <Button
              key={fit.start}
              variant="light"
              disabled={action.isBusy}
              onClick={() => book(fit)}
            >
              {t('book', { time })}
            </Button>
          ) : (
            <Badge key={fit.start} color="green">
              {time}
            </Badge>
          );
        })}
      </Group>
    </Stack>
  );
}
