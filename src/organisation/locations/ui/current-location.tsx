import { Select, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconMapPin } from '@tabler/icons-react';
import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { epochMinute } from '#core/time/dates.ts';
import type { TimeStyle } from '#core/time/format.ts';
import { formatInZone } from '#core/time/zones.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useIsPhone } from '#kit/theme/use-is-phone.ts';
import type { LocationOption } from '../schemas.ts';

export function useLocations(): LocationOption[] {
  return useSuspenseQuery(api.locations.lookup.queryOptions()).data.data;
}

/** The location chosen in the top bar, remembered on this device. */
export function useCurrentLocation(): [LocationOption, (id: string) => void] {
  const { user } = useSession();
  const locations = useLocations();
  const [chosenId, choose] = useLocalStorage({
    key: `daybook.location.${user.id}`,
    defaultValue: '',
    getInitialValueInEffect: false,
  });
  const current =
    locations.find(({ id }) => id === chosenId) ??
    locations.find(({ id }) => id === user.baseLocationId) ??
    locations[0];
  if (!current) throw new Error('A company that is set up has a location.');
  return [current, choose];
}

/** Prints any instant as the current location's clock showed it. */
export function useLocalTime(): (instant: string, style: TimeStyle) => string {
  const [{ timeZone }] = useCurrentLocation();
  const format = useFormat();
  return (instant, style) => format.wall(formatInZone(timeZone, epochMinute(instant)), style);
}

export function LocationSwitch(): ReactNode {
  const { t } = useTranslation('locations');
  const locations = useLocations();
  const [current, choose] = useCurrentLocation();
  const isPhone = useIsPhone();
  if (locations.length === 1)
    return (
      <Text size="sm" fw={550} truncate>
        {current.name}
      </Text>
    );
  return (
    <Select
      aria-label={t('current')}
      flex="0 1 220px"
      miw={0}
      rightSectionWidth={isPhone ? 28 : undefined}
      styles={{ input: { textOverflow: 'ellipsis' } }}
      leftSection={!isPhone && <IconMapPin size={16} />}
      data={locations.map(({ id, name }) => ({ value: id, label: name }))}
      value={current.id}
      onChange={(id) => id && choose(id)}
    />
  );
}
