import { Badge, Group, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPhone } from '#core/phone.ts';
import { api } from '#kit/api/api.ts';
import { SearchField } from '#kit/list/search-field.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { PrivacyActions } from './privacy-actions.tsx';

export function PrivacyPanel(): ReactNode {
  const { t } = useTranslation('privacy');
  const [searchText, setSearchText] = useState('');
  const query = useQuery(
    api.privacy.search.queryOptions({
      input: { searchText },
      enabled: searchText !== '',
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <Panel title={t('title')}>
      <Text size="sm" c="dimmed">
        {t('text')}
      </Text>
      <Group>
        <SearchField value={searchText} onChange={setSearchText} />
      </Group>
      {searchText !== '' && (
        <Loaded query={query}>
          {({ data }) =>
            data.length === 0 ? (
              <Text size="sm">{t('noMatch')}</Text>
            ) : (
              data.map((customer) => (
                <Group
                  key={customer.id}
                  role="group"
                  aria-label={customer.name}
                  justify="space-between"
                  gap="xs"
                >
                  <div>
                    <Group gap="xs">
                      <Text size="sm" fw={550}>
                        {customer.name}
                      </Text>
                      {customer.isDeleted && <Badge color="gray">{t('deleted')}</Badge>}
                    </Group>
                    <Text size="xs" c="dimmed">
                      {[customer.phone && formatPhone(customer.phone), customer.email]
                        .filter(Boolean)
                        .join(' · ')}
                    </Text>
                  </div>
                  <PrivacyActions customer={customer} />
                </Group>
              ))
            )
          }
        </Loaded>
      )}
    </Panel>
  );
}
