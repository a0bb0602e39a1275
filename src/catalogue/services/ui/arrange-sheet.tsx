import { ActionIcon, Button, Group, Paper, Stack, Text, TextInput } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconTrash } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { FailureAlert } from '#kit/form/failure-alert.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { newCategorySchema, type ServiceCategory } from '../schemas.ts';

type Named = { id: string; name: string };

/** Categories and the order of everything. Each change is saved at once. */
export function ArrangeSheet({
  categories,
  onClose,
}: {
  categories: ServiceCategory[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('services');
  const { can } = useSession();
  const services = useQuery(api.services.lookup.queryOptions());
  const { run, isBusy } = useAction();
  const arrange = (router: 'services' | 'serviceCategories') => (ids: string[]) => {
    if (!isBusy) run(() => client[router].arrange({ ids }));
  };

  async function remove({ id, name }: Named): Promise<void> {
    const question = {
      title: t('deleteQuestion', { name }),
      text: t('categories.deleteConsequence'),
      confirm: t('categories.delete'),
    };
    if (await confirm(question)) run(() => client.serviceCategories.delete({ id }));
  }

  return (
    <Sheet title={t('categories.title')} onClose={onClose}>
      <SheetBody>
        <Stack>
          <Text size="sm" c="dimmed">
            {t('categories.hint')}
          </Text>
          {can('services.create') && <NewCategory />}
          <Loaded query={services}>
            {({ data }) =>
              [...categories, null].map((category) => {
                const members = data.filter(
                  ({ categoryId }) => categoryId === (category?.id ?? null),
                );
                if (!category && members.length === 0) return null;
                return (
                  <Paper key={category?.id ?? ''} withBorder p="xs">
                    {category ? (
                      <Group gap={4} wrap="nowrap" align="flex-start">
                        <CategoryName key={category.name} category={category} />
                        {can('services.create') && (
                          <ActionIcon
                            aria-label={t('needs.remove', { name: category.name })}
                            onClick={() => void remove(category)}
                          >
                            <IconTrash size={18} />
                          </ActionIcon>
                        )}
                        <Arrows
                          item={category}
                          among={categories}
                          onArrange={arrange('serviceCategories')}
                        />
                      </Group>
                    ) : (
                      <Text size="sm" fw={600} p="xs">
                        {t('categories.none')}
                      </Text>
                    )}
                    {members.map((service) => (
                      <Group key={service.id} gap={4} wrap="nowrap" pl="sm" mt={4}>
                        <Text size="sm" flex={1}>
                          {service.name}
                        </Text>
                        <Arrows item={service} among={members} onArrange={arrange('services')} />
                      </Group>
                    ))}
                  </Paper>
                );
              })
            }
          </Loaded>
        </Stack>
      </SheetBody>
    </Sheet>
  );
}

function NewCategory(): ReactNode {
  const { t } = useTranslation('services');
  const form = useSchemaForm({
    schema: newCategorySchema,
    values: { name: '' },
    save: (values) => client.serviceCategories.create(values),
    onSaved: (): void => form.set('name', ''),
  });
  return (
    <form noValidate onSubmit={form.submit}>
      {!form.failure?.fields.name && <FailureAlert failure={form.failure} />}
      <Group gap="xs" align="flex-start" wrap="nowrap">
        <TextInput
          data-autofocus
          flex={1}
          aria-label={t('categories.new')}
          placeholder={t('categories.new')}
          {...form.field('name')}
        />
        <Button type="submit" loading={form.isSaving}>
          {t('categories.add')}
        </Button>
      </Group>
    </form>
  );
}

function CategoryName({ category }: { category: ServiceCategory }): ReactNode {
  const { t } = useTranslation('services');
  const form = useSchemaForm({
    schema: newCategorySchema,
    values: category,
    save: (values) => client.serviceCategories.update(values),
  });
  return (
    <form noValidate onSubmit={form.submit} style={{ flex: 1 }}>
      <TextInput
        aria-label={t('categories.rename', { name: category.name })}
        styles={{ input: { fontWeight: 600 } }}
        {...form.field('name')}
        error={form.errorAt('name') ?? form.failure?.message}
        onBlur={() => form.hasChanges() && !form.errorAt('name') && form.submit()}
      />
    </form>
  );
}

function Arrows({
  item,
  among,
  onArrange,
}: {
  item: Named;
  among: Named[];
  onArrange: (ids: string[]) => void;
}): ReactNode {
  const { t } = useTranslation('services');
  const ids = among.map(({ id }) => id);
  const index = ids.indexOf(item.id);
  return (
    [
      ['up', index - 1, IconArrowUp],
      ['down', index + 1, IconArrowDown],
    ] as const
  ).map(([way, to, Arrow]) => (
    <ActionIcon
      key={way}
      aria-label={t(`categories.${way}`, { name: item.name })}
      disabled={!ids[to]}
      bg={ids[to] ? undefined : 'transparent'}
      onClick={() => onArrange(ids.toSpliced(index, 1).toSpliced(to, 0, item.id))}
    >
      <Arrow size={18} />
    </ActionIcon>
  ));
}
