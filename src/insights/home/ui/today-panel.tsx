import { Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { isPaid } from '#scheduling/appointments/rules/payment.ts';
import type { VisitLine } from '../schemas.ts';
import { ClassList } from './class-list.tsx';
import { VisitList } from './visit-list.tsx';

export function TodayPanel({ locationId }: { locationId: string }): ReactNode {
  const { t } = useTranslation('home');
  const query = useQuery(api.home.schedule.queryOptions({ input: { locationId } }));
  const classes = useQuery(api.home.classes.queryOptions({ input: { locationId } }));
  return (
    <Panel
      title={t('today.title')}
      action={
        useSession().can('calendar.view') && (
          <Button component={Link} to="/calendar" variant="light" size="xs">
            {t('today.open')}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {({ data: visits }) => (
          <Loaded query={classes}>
            {({ data }) => (
              <>
                {visits.length + data.length === 0 && (
                  <Text size="sm" c="dimmed">
                    {t('today.empty')}
                  </Text>
                )}
                {visits.length > 0 && <Schedule key={locationId} visits={visits} />}
                {data.length > 0 && <ClassList classes={data} />}
              </>
            )}
          </Loaded>
        )}
      </Loaded>
    </Panel>
  );
}

/** What was paid before the page was opened is folded away, but for the last few. What is paid here stays, with its receipt. */
function Schedule({ visits }: { visits: VisitLine[] }): ReactNode {
  const { t } = useTranslation('home');
  const [paidIds] = useState(() =>
    visits
      .filter(isPaid)
      .slice(0, -3)
      .map(({ id }) => id),
  );
  const [showsAll, { toggle }] = useDisclosure();
  const rest = visits.filter((visit) => !(isPaid(visit) && paidIds.includes(visit.id)));
  const count = visits.length - rest.length;
  return (
    <>
      {count > 0 && (
        <Button variant="subtle" color="gray" size="xs" mr="auto" onClick={toggle}>
          {showsAll ? t('today.hideFinished') : t('today.finished', { count })}
        </Button>
      )}
      <VisitList visits={showsAll ? visits : rest} timeStyle="time" />
    </>
  );
}
