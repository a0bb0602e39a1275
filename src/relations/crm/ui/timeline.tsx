import { Button, Group, Stack, Text, TextInput, Title } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { FailureAlert } from '#kit/form/failure-alert.tsx';
import { useLeaveGuard } from '#kit/form/leave-guard.ts';
import { type SchemaForm, useSchemaForm } from '#kit/form/use-schema-form.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { newActivitySchema } from '../schemas/activities.ts';
import type { Entity } from '../schemas/shared.ts';
import { ActivityForm } from './activity-form.tsx';
import { ActivitySheet } from './activity-sheet.tsx';
import { TimelineItem } from './timeline-item.tsx';
import classes from './crm.module.css';

const rowsPerPage = 20;

export function Timeline({ name, ...entity }: Entity & { name: string }): ReactNode {
  const { t } = useTranslation('crm');
  const { can } = useSession();
  const [page, setPage] = useState(1);
  const [opened, open] = useState<string | null>(null);
  const query = useQuery(
    api.crm.timeline.queryOptions({
      input: { ...entity, page, rowsPerPage },
      placeholderData: keepPreviousData,
    }),
  );
  const close = (): void => open(null);
  return (
    <Stack component="section" aria-label={t('timeline.title')} gap="sm">
      <Group justify="space-between">
        <Title order={3}>{t('timeline.title')}</Title>
        {can('crm.edit') && (
          <Button
            variant="subtle"
            size="xs"
            leftSection={<IconPlus size={16} />}
            onClick={() => open('new')}
          >
            {t('activities.add')}
          </Button>
        )}
      </Group>
      {can('crm.edit') && <NoteField entity={entity} />}
      <Loaded query={query}>
        {({ data, totalCount }) => (
          <>
            {totalCount === 0 && (
              <Text size="sm" c="dimmed">
                {t('timeline.empty')}
              </Text>
            )}
            <ol className={classes.timeline}>
              {data.map((entry) => (
                <TimelineItem key={entry.id} entry={entry} onOpen={() => open(entry.id)} />
              ))}
            </ol>
            <PageSteps page={page} pages={Math.ceil(totalCount / rowsPerPage)} onChange={setPage} />
          </>
        )}
      </Loaded>
      {opened === 'new' && <ActivityForm draft={{ ...entity, entityName: name }} onClose={close} />}
      {opened && opened !== 'new' && <ActivitySheet id={opened} onClose={close} />}
    </Stack>
  );
}

function NoteField({ entity }: { entity: Entity }): ReactNode {
  const { t } = useTranslation('crm');
  const form: SchemaForm<{ subject: string }> = useSchemaForm({
    schema: newActivitySchema,
    values: { subject: '' },
    async save(values): Promise<void> {
      await client.activities.create({ ...entity, ...values, type: 'note' });
      form.set('subject', '');
    },
  });
  useLeaveGuard(form);
  return (
    <>
      <FailureAlert failure={form.failure} />
      <Group component="form" gap="xs" align="flex-start" onSubmit={form.submit}>
        <TextInput
          flex={1}
          aria-label={t('timeline.note')}
          placeholder={t('timeline.note')}
          {...form.field('subject')}
        />
        <Button type="submit" variant="default" loading={form.isSaving}>
          {t('timeline.addNote')}
        </Button>
      </Group>
    </>
  );
}
