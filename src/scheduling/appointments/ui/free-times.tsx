import { Button, Group, Stack, Switch, Text } from '@mantine/core';
import { IconClockSearch } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { termsFor } from '#catalogue/services/rules/terms.ts';
import type { ServiceOption } from '#catalogue/services/schemas.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { useEmployees } from '#organisation/employees/ui/use-employees.ts';
import type { FreeTime } from '#scheduling/availability/schemas.ts';
import type { ItemValues } from './booking-values.ts';

type Props = {
  locationId: string;
  customerId: string | undefined;
  from: string | undefined;
  items: ItemValues[];
  services: ServiceOption[];
  onChoose: (start: string, items: ItemValues[]) => void;
};

/** "Find the next free time", from the time in the form. */
export function FreeTimes({
  locationId,
  customerId,
  from,
  items,
  services,
  onChoose,
}: Props): ReactNode {
  const { t } = useTranslation('appointments');
  const format = useFormat();
  const employees = useEmployees();
  const [isOpen, setOpen] = useState(false);
  const [isAnyone, setAnyone] = useState(true);
  const isReady = from !== undefined && items.every((item) => item.serviceId);
  const wishes = items.map(({ serviceId, employeeId, durationMinutes }) =>
    isAnyone || !employeeId ? { serviceId } : { serviceId, employeeId, durationMinutes },
  );
  const query = useQuery(
    api.availability.freeTimes.queryOptions({
      input: { locationId, customerId, from: from ?? '', items: wishes },
      enabled: isOpen && isReady,
      gcTime: 0,
    }),
  );

  function choose({ start, employeeIds }: FreeTime): void {
    setOpen(false);
    onChoose(
      start,
      items.map((item, index) => {
        const employeeId = employeeIds[index] ?? item.employeeId;
        const service = services.find(({ id }) => id === item.serviceId);
        return {
          ...item,
          employeeId,
          durationMinutes:
            isAnyone && service
              ? termsFor(service, { employeeId }).timing.durationMinutes
              : item.durationMinutes,
        };
      }),
    );
  }

  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <Button
          variant="subtle"
          size="compact-sm"
          leftSection={<IconClockSearch size={16} />}
          disabled={!isReady}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {t('free.find')}
        </Button>
        {isOpen && (
          <Switch
            size="xs"
            label={t('free.anyone')}
            checked={isAnyone}
            onChange={(event) => setAnyone(event.currentTarget.checked)}
          />
        )}
      </Group>
      {isOpen && isReady && (
        <Loaded query={query}>
          {({ data }) => (
            <Group gap={6}>
              {data.length === 0 && (
                <Text size="sm" c="dimmed">
                  {t('free.none')}
                </Text>
              )}
              {data.map((free) => (
                <Button
                  key={free.start}
                  variant="default"
                  size="xs"
                  fw={450}
                  onClick={() => choose(free)}
                >
                  {format.wall(free.start, 'day')}, {format.wall(free.start, 'time')} ·{' '}
                  {employees.find(({ id }) => id === free.employeeIds[0])?.name}
                </Button>
              ))}
            </Group>
          )}
        </Loaded>
      )}
    </Stack>
  );
}
