import { Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { Person } from '#kit/page/person.tsx';

export function WorkingPanel({
  locationId,
  today,
}: {
  locationId: string;
  today: string;
}): ReactNode {
  const { t } = useTranslation('home');
  const format = useFormat();
  const query = useQuery(api.home.working.queryOptions({ input: { locationId } }));
  return (
    <Panel title={t('working.title')}>
      <Loaded query={query}>
        {({ data }) =>
          data.length === 0 ? (
            <Text size="sm" c="dimmed">
              {t('working.empty')}
            </Text>
          ) : (
            data.map(({ employeeId, employeeName, employeeColor, workPeriods }) => (
              <Group key={employeeId} justify="space-between" wrap="nowrap" fz="sm">
                <Person name={employeeName} color={employeeColor} />
                <div>
                  {workPeriods.map(({ start, end }) => (
                    <Text key={start} size="xs" c="dimmed" ta="right" className="numeric">
                      {format.wallRange(
                        `${today}T${start}`,
                        `${today}T${end === '24:00' ? '23:59' : end}`,
                        'time',
                      )}
                    </Text>
                  ))}
                </div>
              </Group>
            ))
          )
        }
      </Loaded>
    </Panel>
  );
}
