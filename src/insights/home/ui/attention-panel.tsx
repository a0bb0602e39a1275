import { NavLink, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  IconCashOff,
  IconChevronRight,
  IconMailExclamation,
  IconPackage,
  IconPhoneCall,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { failedThisWeek, type VisitLine } from '../schemas.ts';
import { VisitList } from './visit-list.tsx';

const rowsPerPage = 20;

export function AttentionPanel({ locationId }: { locationId: string }): ReactNode {
  const { t } = useTranslation('home');
  const { holds, user } = useSession();
  const [showsUnpaid, unpaid] = useDisclosure();
  const isShown = holds([
    'finance.sell',
    'finance.view',
    'stock.view',
    'customers.messages',
    'crm.view',
  ]);
  // A visit becomes unpaid by the clock, which no message announces.
  const query = useQuery(
    api.home.attention.queryOptions({
      input: { locationId },
      enabled: isShown,
      refetchInterval: 60_000,
    }),
  );
  const links = [
    { name: 'stockAlerts', icon: IconPackage, to: '/stock', search: { tab: 'alerts' } },
    {
      name: 'failedMessages',
      icon: IconMailExclamation,
      to: '/messages',
      search: failedThisWeek,
    },
    {
      name: 'overdueActivities',
      icon: IconPhoneCall,
      to: '/crm/activities',
      search: { only: 'overdue', assigneeId: user.id },
    },
  ] as const;
  const row = { bdrs: 'md', px: 4, rightSection: <IconChevronRight size={16} /> };
  if (!isShown) return null;
  return (
    <Panel title={t('attention.title')}>
      <Loaded query={query}>
        {(counts) => (
          <div>
            {!Object.values(counts).some(Boolean) && (
              <Text size="sm" c="dimmed">
                {t('attention.nothing')}
              </Text>
            )}
            {Boolean(counts.unpaidVisits) && (
              <NavLink
                {...row}
                component="button"
                leftSection={<IconCashOff size={18} />}
                label={t('attention.unpaidVisits', { count: counts.unpaidVisits ?? 0 })}
                onClick={unpaid.open}
              />
            )}
            {links
              .filter(({ name }) => counts[name])
              .map(({ name, icon: Picture, to, search }) => (
                <NavLink
                  key={name}
                  {...row}
                  leftSection={<Picture size={18} />}
                  label={t(`attention.${name}`, { count: counts[name] ?? 0 })}
                  renderRoot={(props) => <Link to={to} search={search} {...props} />}
                />
              ))}
          </div>
        )}
      </Loaded>
      {showsUnpaid && <UnpaidSheet locationId={locationId} onClose={unpaid.close} />}
    </Panel>
  );
}

function UnpaidSheet({
  locationId,
  onClose,
}: {
  locationId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('home');
  const [page, setPage] = useState(1);
  const query = useQuery(
    api.home.unpaid.queryOptions({ input: { locationId, page, rowsPerPage }, gcTime: 0 }),
  );
  return (
    <Sheet title={t('attention.unpaid')} onClose={onClose}>
      <SheetBody isText>
        <Text size="sm" c="dimmed">
          {t('attention.unpaidHint')}
        </Text>
        <Loaded query={query}>
          {({ data, totalCount }) => (
            <>
              <UnpaidList key={page} visits={data} />
              <PageSteps
                page={page}
                pages={Math.ceil(totalCount / rowsPerPage)}
                onChange={setPage}
              />
            </>
          )}
        </Loaded>
      </SheetBody>
    </Sheet>
  );
}

/** A visit that is settled leaves the answer. Its row stays, hidden, because its dialog goes on to show the receipt. */
function UnpaidList({ visits }: { visits: VisitLine[] }): ReactNode {
  const [seen, setSeen] = useState(visits);
  const isIn = (list: VisitLine[], { id }: VisitLine): boolean =>
    list.some((visit) => visit.id === id);
  if (visits.some((visit) => !isIn(seen, visit)))
    setSeen([...seen, ...visits.filter((visit) => !isIn(seen, visit))]);
  const gone = seen.filter((visit) => !isIn(visits, visit));
  return (
    <VisitList
      visits={[...visits, ...gone]}
      hiddenIds={gone.map(({ id }) => id)}
      timeStyle="shortDate"
    />
  );
}
