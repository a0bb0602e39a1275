import { Badge, Group, Text } from '@mantine/core';
import { IconMapPin } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPhone } from '#core/phone.ts';
import { api } from '#kit/api/api.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { LocationForm } from './location-form.tsx';

export function LocationsPage(): ReactNode {
  const { t } = useTranslation(['locations', 'kit']);
  const { can } = useSession();
  const state = useListState(['name', 'city']);
  const query = useQuery(
    api.locations.list.queryOptions({ input: state.query, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.locations.get.queryOptions(openedOptions(state)));
  const add = can('locations.create') && (
    <AddButton label={t('add')} onClick={() => state.open('new')} />
  );

  return (
    <Page title={t('title')} actions={add}>
      <List
        state={state}
        query={query}
        empty={{ icon: IconMapPin, title: t('emptyTitle'), text: t('emptyText'), action: add }}
        columns={[
          {
            key: 'name',
            title: t('kit:fields.name'),
            render: ({ name, active }) => (
              <Group component="span" gap="xs">
                <Text span inherit fw={550}>
                  {name}
                </Text>
                {!active && (
                  <Badge component="span" color="gray">
                    {t('kit:inactive')}
                  </Badge>
                )}
              </Group>
            ),
          },
          { key: 'city', title: t('fields.city'), render: ({ city }) => city },
          { key: 'address', title: t('fields.address'), render: ({ address }) => address },
          {
            key: 'phone',
            title: t('kit:fields.phone'),
            render: ({ phone }) => phone && formatPhone(phone),
          },
          {
            key: 'timeZone',
            title: t('fields.timeZone'),
            render: ({ timeZone }) => timeZone.replaceAll('_', ' '),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(location) => (
          <LocationForm
            key={state.openId}
            location={location}
            onClose={() => state.open(undefined)}
          />
        )}
      </OpenedRecord>
    </Page>
  );
}
