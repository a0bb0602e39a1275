import { IconClockShield } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MarkedName } from '#catalogue/pricing/ui/marked-name.tsx';
import { api } from '#kit/api/api.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import type { BookingPeriod } from '../schemas.ts';
import { PeriodForm } from './period-form.tsx';
import { useRecurringText } from './recurring-fields.tsx';

const restrictions = [
  'onlyDedicatedServices',
  'onlyDedicatedUsers',
  'adminAccessOnly',
  'onlyRegisteredCustomers',
  'hidden',
] as const;

export function PeriodsPage(): ReactNode {
  const { t } = useTranslation(['booking-periods', 'kit']);
  const { can } = useSession();
  const locations = useLocations();
  const describeTimes = useRecurringText();
  const state = useListState(['name']);
  const query = useQuery(
    api.bookingPeriods.list.queryOptions({ input: state.query, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.bookingPeriods.get.queryOptions(openedOptions(state)));
  const add = can('sessions.create') && (
    <AddButton label={t('add')} onClick={() => state.open('new')} />
  );
  const describeRestrictions = (period: BookingPeriod): string =>
    [
      ...restrictions.filter((name) => period[name]).map((name) => t(`fields.${name}`)),
      ...(period.bookable ? [] : [t('notOnline')]),
    ].join(' · ') || t('unrestricted');

  return (
    <Page title={t('title')} actions={add}>
      <List
        state={state}
        query={query}
        empty={{ icon: IconClockShield, title: t('emptyTitle'), text: t('emptyText'), action: add }}
        columns={[
          {
            key: 'name',
            title: t('kit:fields.name'),
            render: ({ name, active }) => (
              <MarkedName name={name} marks={[!active && t('kit:inactive')]} />
            ),
          },
          { key: 'times', title: t('sections.when'), render: describeTimes },
          { key: 'restrictions', title: t('restrictions'), render: describeRestrictions },
          {
            key: 'locations',
            title: t('fields.locations'),
            wideOnly: true,
            render: ({ locationIds }) =>
              locations
                .filter(({ id }) => locationIds.includes(id))
                .map(({ name }) => name)
                .join(', '),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(period) => (
          <PeriodForm key={state.openId} period={period} onClose={() => state.open(undefined)} />
        )}
      </OpenedRecord>
    </Page>
  );
}
