import { Text, Timeline } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import type { AppointmentHistory } from '../schemas.ts';

type Fields = AppointmentHistory['changes'][number]['after'];
const verbs = ['created', 'updated', 'cancelled', 'completed', 'no-show', 'restored'] as const;

/** Who changed what, latest first. */
export function ChangeList({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('appointments');
  const format = useFormat();
  const localTime = useLocalTime();
  const query = useQuery(api.appointments.history.queryOptions({ input: { id } }));

  function linesOf({
    start,
    customerName,
    companions = [],
    items,
    notes,
    cancellationReason,
  }: Fields): Array<string | null | undefined> {
    const services = items
      ?.map(
        (item) =>
          `${item.serviceName}, ${item.employeeName}, ${format.duration(item.durationMinutes)}`,
      )
      .join(' + ');
    return [
      start && format.wall(start, 'dateTime'),
      customerName,
      companions.length > 0 ? t('details.companions', { names: companions.join(', ') }) : null,
      services,
      notes,
      cancellationReason,
    ];
  }

  return (
    <Loaded query={query}>
      {({ changes }) => (
        <Timeline bulletSize={12} lineWidth={2}>
          {changes
            .toReversed()
            .map(({ id: key, verb, actorKind, actorName, occurredAt, before, after }) => {
              const old = linesOf(before);
              return (
                <Timeline.Item
                  key={key}
                  title={t(`changes.${verbs.find((known) => known === verb) ?? 'updated'}`)}
                >
                  <Text size="xs" c="dimmed" mb={4}>
                    {actorKind === 'employee' ? actorName : t(`changes.${actorKind}`)} ·{' '}
                    {localTime(occurredAt, 'dateTime')}
                  </Text>
                  {linesOf(after).map(
                    (line, index) =>
                      (line ?? null) !== (old[index] ?? null) && (
                        <Text key={index} size="sm">
                          {old[index] && (
                            <Text component="del" inherit c="dimmed">
                              {old[index]}
                            </Text>
                          )}{' '}
                          {line}
                        </Text>
                      ),
                  )}
                </Timeline.Item>
              );
            })}
        </Timeline>
      )}
    </Loaded>
  );
}
