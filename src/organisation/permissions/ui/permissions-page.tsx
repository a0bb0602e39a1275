import { Badge, Button, Group, SimpleGrid, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { menus } from '#core/rights.ts';
import { api } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { AddButton } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Page } from '#kit/page/page.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { adminKey, type Category } from '../schemas.ts';
import { CategoryForm } from './category-form.tsx';
import { DeleteCategoryDialog } from './delete-category-dialog.tsx';

export function PermissionsPage(): ReactNode {
  const { t } = useTranslation('permissions');
  const { isExpired } = useSession();
  const state = useListState(['key']);
  const query = useQuery(api.permissions.list.queryOptions());
  const opened = useQuery(api.permissions.get.queryOptions(openedOptions(state)));
  const [deletingId, setDeletingId] = useState<string>();
  const categories = query.data?.data ?? [];
  const deleting = categories.find(({ id }) => id === deletingId);

  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={!isExpired && <AddButton label={t('add')} onClick={() => state.open('new')} />}
    >
      <Loaded query={query} failed={t('failed.load')}>
        {({ data }) => (
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            {data.map((category) => (
              <CategoryCard
                key={category.id}
                category={category}
                onOpen={() => state.open(category.id)}
                onDelete={() => setDeletingId(category.id)}
              />
            ))}
          </SimpleGrid>
        )}
      </Loaded>
      <OpenedRecord
        state={state}
        query={opened}
        failed={t(toFailure(opened.error).is('NOT_FOUND') ? 'failed.find' : 'failed.load')}
      >
        {(category) => (
          <CategoryForm
            key={state.openId}
            category={category}
            onClose={() => state.open(undefined)}
          />
        )}
      </OpenedRecord>
      {deleting && (
        <DeleteCategoryDialog
          category={deleting}
          categories={categories}
          onClose={() => setDeletingId(undefined)}
        />
      )}
    </Page>
  );
}

type CardProps = { category: Category; onOpen: () => void; onDelete: () => void };

function CategoryCard({ category, onOpen, onDelete }: CardProps): ReactNode {
  const { t } = useTranslation(['permissions', 'kit']);
  const { user, isExpired } = useSession();
  const isAdmin = category.key === adminKey;
  const openMenus = menus
    .filter((menu) => category.rights.includes(`${menu}.view`))
    .map((menu) => t(`menus.${menu}`));
  return (
    <Panel
      title={category.name}
      action={
        <Group gap="xs">
          {category.ownCalendarOnly && <Badge>{t('ownCalendarOnly')}</Badge>}
          {!category.active && <Badge color="gray">{t('kit:inactive')}</Badge>}
        </Group>
      }
    >
      <Text size="sm">{isAdmin ? t('everything') : openMenus.join(' · ') || t('levels.none')}</Text>
      <Text size="sm" c="dimmed">
        {category.employees.map(({ name }) => name).join(', ') || t('deletion.nobody')}
      </Text>
      <Group gap="xs" mt="auto">
        <Button variant="default" onClick={onOpen}>
          {t('rightsTitle')}
        </Button>
        {user.admin && !isAdmin && !isExpired && (
          <Button variant="subtle" color="red" onClick={onDelete}>
            {t('kit:delete')}
          </Button>
        )}
      </Group>
    </Panel>
  );
}
