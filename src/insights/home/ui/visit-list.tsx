import { Box } from '@mantine/core';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useNow } from '#kit/page/use-now.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import type { VisitLine } from '../schemas.ts';
import { VisitRow } from './visit-row.tsx';

const Details = lazy(async () => ({
  default: (await import('#scheduling/appointments/ui/appointment-details.tsx')).AppointmentDetails,
}));

type Props = { visits: VisitLine[]; hiddenIds?: string[]; timeStyle: 'time' | 'shortDate' };

/** A row opens its appointment in place, where it can be changed, cancelled or marked as missed. */
export function VisitList({ visits, hiddenIds = [], timeStyle }: Props): ReactNode {
  const now = useNow(useCurrentLocation()[0].timeZone);
  const [opened, open] = useState<string | null>(null);
  return (
    <>
      <Box component="ul" m={0} p={0}>
        {visits.map((visit) => (
          <VisitRow
            key={visit.id}
            visit={visit}
            now={now}
            isHidden={hiddenIds.includes(visit.id)}
            timeStyle={timeStyle}
            onOpen={() => open(visit.id)}
          />
        ))}
      </Box>
      <Suspense>
        {opened && (
          <Details
            key={opened}
            id={opened}
            onClose={() => open(null)}
            onBooked={({ id }) => open(id)}
          />
        )}
      </Suspense>
    </>
  );
}
