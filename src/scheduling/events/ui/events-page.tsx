import { Badge, Group } from '@mantine/core';
import { IconUsersGroup } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MarkedName } from '#catalogue/pricing/ui/marked-name.tsx';
import { accessOf } from '#catalogue/services/rules/access.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import type { Event } from '../schemas.ts';
import { EventForm } from './event-form.tsx';

export function EventsPage({ assistant }: { assistant: ReactNode }): ReactNode {
  const { t } = useTranslation(['events', 'kit', 'services', 'availability', 'customers']);
  const { can, company } = useSession();
  const { money, duration, wall } = useFormat();
  const state = useListState(['name', 'durationMinutes', 'maxCustomer', 'price']);
  const query = useQuery(
    api.events.list.queryOptions({ input: state.query, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.events.get.queryOptions(openedOptions(state)));
  const add = can('events.create') && (
    <AddButton label={t('add')} onClick={() => state.open('new')} />
  );
  const marksOf = (event: Event): Array<string | false> => [
    event.multiItems && t('course', { count: event.countNr }),
    event.paymentType === 'prepaid' && t('paymentTypes.prepaid'),
    accessOf(event) !== 'online' && t(`services:access.${accessOf(event)}`),
  ];

  return (
    <Page
      title={t('title')}
      actions={
        add && (
          <Group gap="xs">
            {assistant}
            {add}
          </Group>
        )
      }
    >
      <List
        state={state}
        query={query}
        empty={{ icon: IconUsersGroup, title: t('emptyTitle'), text: t('emptyText'), action: add }}
        columns={[
          {
            key: 'name',
            title: t('kit:fields.name'),
            render: (event) => <MarkedName name={event.name} marks={marksOf(event)} />,
          },
          {
            key: 'nextStart',
            title: t('dates.next'),
            render: ({ nextStart }) =>
              nextStart ? (
                wall(nextStart, 'dayTime')
              ) : (
                <Badge component="span" color="yellow">
                  {t('dates.unscheduled')}
                </Badge>
              ),
          },
          {
            key: 'maxCustomer',
            title: t('fields.maxCustomer'),
            wideOnly: true,
            render: ({ maxCustomer }) => maxCustomer || t('noLimit'),
          },
          {
            key: 'durationMinutes',
            title: t('fields.duration'),
            render: (event) => <span className="numeric">{duration(event.durationMinutes)}</span>,
          },
          {
            key: 'price',
            title: t('fields.price'),
            align: 'right',
            render: ({ price }) => (
              <span className="numeric">
                {price ? money(price, company.defaultCurrency) : t('paymentTypes.free')}
              </span>
            ),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(event) => <EventForm key={state.openId} event={event} onOpen={state.open} />}
      </OpenedRecord>
    </Page>
  );
}
