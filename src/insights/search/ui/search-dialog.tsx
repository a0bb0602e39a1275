import '@mantine/spotlight/styles.layer.css';
import { Loader } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import {
  createSpotlight,
  Spotlight,
  useSpotlight,
  type SpotlightActionGroupData,
} from '@mantine/spotlight';
import {
  type Icon,
  IconCalendar,
  IconFileInvoice,
  IconPackage,
  IconSearch,
  IconUser,
  IconUserSearch,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fold } from '#core/text.ts';
import { api } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { type SearchHit, searchKinds } from '../schemas.ts';

export type SearchableScreen = { path: string; label: string; group?: string; icon: Icon };

const [store, spotlight] = createSpotlight();

const places: Record<SearchHit['kind'], { to: string; icon: Icon }> = {
  customer: { to: '/customers', icon: IconUser },
  appointment: { to: '/calendar', icon: IconCalendar },
  invoice: { to: '/finance/invoices', icon: IconFileInvoice },
  product: { to: '/products', icon: IconPackage },
  lead: { to: '/crm/leads', icon: IconUserSearch },
};

/** It opens each time `openings` rises. */
export function SearchDialog({
  screens,
  openings,
}: {
  screens: SearchableScreen[];
  openings: number;
}): ReactNode {
  const { t } = useTranslation('search');
  const format = useFormat();
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [searchText] = useDebouncedValue(typed.trim(), 150);
  const query = useQuery(
    api.search.find.queryOptions({ input: { searchText }, enabled: searchText !== '', gcTime: 0 }),
  );
  // Enter must never open the answer to an earlier search.
  const isCurrent = searchText === typed.trim();
  const hits = (isCurrent && query.data?.data) || [];
  const isBusy = !isCurrent || query.isLoading;
  useEffect(() => spotlight.open(), [openings]);
  // The library chooses the first result on typing, which is before the server's have come.
  const { listId } = useSpotlight(store);
  const firstId = hits[0]?.id;
  useEffect(() => {
    const list = firstId && listId && document.getElementById(listId);
    if (!list || list.querySelector('[data-selected]')) return;
    list.querySelector('[data-action]')?.setAttribute('data-selected', 'true');
    store.updateState((state) => ({ ...state, selected: 0 }));
  }, [firstId, listId]);

  const groups: SpotlightActionGroupData[] = [
    {
      group: t('kinds.screen'),
      actions: screens
        .filter(({ label }) => fold(label).includes(fold(typed)))
        .map(({ path, label, group, icon: Picture }) => ({
          id: path,
          label,
          description: group,
          leftSection: <Picture size={20} stroke={1.7} />,
          onClick: () => void navigate({ to: path }),
        })),
    },
    ...searchKinds.map((kind) => {
      const { to, icon: Picture } = places[kind];
      return {
        group: t(`kinds.${kind}`),
        actions: hits
          .filter((hit) => hit.kind === kind)
          .map(({ id, name, detail, start }) => ({
            id,
            label: name,
            description: [
              start && format.wall(start, 'dateTime'),
              detail ?? (kind === 'invoice' && t('draft')),
            ]
              .filter(Boolean)
              .join(' · '),
            leftSection: <Picture size={20} stroke={1.7} />,
            onClick: () => void navigate({ to, search: { open: id, date: start?.slice(0, 10) } }),
          })),
      };
    }),
  ];

  return (
    <Spotlight
      shortcut={null}
      scrollable
      maxHeight="min(60vh, 520px)"
      query={typed}
      onQueryChange={setTyped}
      store={store}
      actions={groups.filter(({ actions }) => actions.length > 0)}
      filter={(_typed, actions) => actions}
      nothingFound={query.error ? toFailure(query.error).message : !isBusy && t('nothing')}
      styles={{ actionDescription: { opacity: 1 } }}
      attributes={{ content: { 'aria-label': t('title') } }}
      searchProps={{
        'aria-label': t('title'),
        placeholder: t('placeholder'),
        maxLength: 200,
        leftSection: isBusy ? <Loader size={18} /> : <IconSearch size={20} />,
      }}
    />
  );
}
