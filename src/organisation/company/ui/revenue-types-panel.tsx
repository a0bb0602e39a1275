import { Button, Group, Text, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { newRevenueTypeSchema, type RevenueType } from '../schemas.ts';

type Draft = Partial<Pick<RevenueType, 'id' | 'key'>> & { name: string };

export function RevenueTypesPanel(): ReactNode {
  const { t } = useTranslation('company');
  const { can } = useSession();
  const query = useQuery(api.company.revenueTypes.queryOptions());
  const [draft, setDraft] = useState<Draft | null>(null);
  const add = can('company.create') && (
    <Button
      variant="default"
      leftSection={<IconPlus size={16} />}
      onClick={() => setDraft({ name: '' })}
    >
      {t('revenue.add')}
    </Button>
  );
  return (
    <Panel title={t('revenue.title')} action={add}>
      <Text size="sm" c="dimmed">
        {t('revenue.hint')}
      </Text>
      <Loaded query={query}>
        {({ data }) => (
          <Group gap="xs">
            {data.map((type) => {
              const name = type.name ?? t(`revenueKeys.${type.key ?? 'other'}`);
              return (
                <Button
                  key={type.id}
                  variant="default"
                  radius="xl"
                  fw={450}
                  onClick={() => setDraft({ ...type, name })}
                >
                  {name}
                </Button>
              );
            })}
          </Group>
        )}
      </Loaded>
      {draft && <RevenueTypeForm draft={draft} onClose={() => setDraft(null)} />}
    </Panel>
  );
}

function RevenueTypeForm({
  draft: { id, key, name },
  onClose,
}: {
  draft: Draft;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['company', 'kit']);
  const { can } = useSession();
  const form = useSchemaForm({
    schema: newRevenueTypeSchema,
    values: { name },
    save: (values) =>
      id
        ? client.company.renameRevenueType({ ...values, id })
        : client.company.createRevenueType(values),
    onSaved() {
      toastSaved(t('revenue.saved'));
      onClose();
    },
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={id ? name : t('revenue.add')}
      onClose={onClose}
      readOnly={!can('company.edit')}
      deletion={
        id !== undefined &&
        !key &&
        can('company.create') && {
          question: t('revenue.deleteQuestion', { name }),
          consequence: t('revenue.deleteConsequence'),
          done: t('revenue.deleted'),
          run: () => client.company.deleteRevenueType({ id }),
        }
      }
    >
      <TextInput data-autofocus required label={t('kit:fields.name')} {...form.field('name')} />
    </FormSheet>
  );
}
