import { Group, SegmentedControl, Text } from '@mantine/core';
import { IconScale } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { List } from '#kit/list/list.tsx';
import type { ListState } from '#kit/list/use-list-state.ts';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { outstandingKinds } from '../schemas.ts';
import classes from './finance.module.css';

const kindSchema = z.object({
  kind: z.enum(outstandingKinds).catch('balances'),
  page: z.unknown().optional(),
});

export function OutstandingList({ state }: { state: ListState }): ReactNode {
  const { t } = useTranslation('finance');
  const format = useFormat();
  const navigate = useNavigate();
  const [{ kind }, set] = useUrlState(kindSchema);
  const { page, rowsPerPage } = state.query;
  const query = useQuery(
    api.finance.outstanding.queryOptions({ input: { kind, page, rowsPerPage } }),
  );
  const openCard = (open?: string): void =>
    void navigate({ to: '/gift-cards-coupons', search: { open } });
  return (
    <List
      isSearched={false}
      state={{ ...state, sortable: [], open: kind === 'giftCards' ? openCard : state.open }}
      query={query}
      filters={
        <Group justify="space-between" flex={1} miw={0}>
          <SegmentedControl
            maw="100%"
            classNames={{ label: classes.kind }}
            aria-label={t('tabs.outstanding')}
            data={outstandingKinds.map((value) => ({
              value,
              label: t(`outstanding.${value}.name`),
            }))}
            value={kind}
            onChange={(value) =>
              set({ kind: outstandingKinds.find((each) => each === value), page: undefined })
            }
          />
          <Text fw={650} fz="lg" className="numeric">
            {query.data?.totals
              .map(({ amount, currency }) => format.money(amount, currency))
              .join(' · ')}
          </Text>
        </Group>
      }
      empty={{
        icon: IconScale,
        title: t('outstanding.empty'),
        text: t(`outstanding.${kind}.text`),
      }}
      columns={[
        {
          key: 'name',
          title: t('fields.name'),
          render: ({ name }) => (
            <Text span fw={550} size="sm">
              {name}
            </Text>
          ),
        },
        {
          key: 'customer',
          title: t('fields.customer'),
          render: ({ customerName }) => customerName,
        },
        {
          key: 'day',
          title: t(kind === 'giftCards' ? 'outstanding.until' : 'fields.date'),
          render: ({ date }) => date && format.wall(date, 'date'),
        },
        {
          key: 'amount',
          title: t('fields.amount'),
          align: 'right',
          render: ({ amount, currency }) => (
            <span className="numeric">{format.money(amount, currency)}</span>
          ),
        },
      ]}
    />
  );
}
