import { Button, Group, NumberInput, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { FailureAlert } from '#kit/form/failure-alert.tsx';
import { useLeaveGuard } from '#kit/form/leave-guard.ts';
import { type SchemaForm, useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Figures } from '#kit/page/figures.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { type Lead, type Scoring, scoringSchema } from '../schemas/leads.ts';
import { Score } from './parts.tsx';

export function ScoreTab({ lead: { id, score } }: { lead: Lead }): ReactNode {
  const { t } = useTranslation('crm');
  const { can } = useSession();
  const { language } = useFormat();
  const localTime = useLocalTime();
  const query = useQuery(api.leads.scores.queryOptions({ input: { id } }));
  const form: SchemaForm<Scoring> = useSchemaForm({
    schema: scoringSchema,
    values: { id, activity: '', scoreChange: 10 },
    async save(values): Promise<void> {
      await client.leads.score(values);
      form.set('activity', '');
    },
  });
  useLeaveGuard(form);
  return (
    <>
      <Score score={score} />
      {can('crm.edit') && (
        <Stack component="form" gap="xs" onSubmit={form.submit}>
          <FailureAlert failure={form.failure} />
          <Group gap="xs" align="flex-start">
            <TextInput flex={1} label={t('score.activity')} {...form.field('activity')} />
            <NumberInput w={96} step={5} label={t('score.change')} {...form.field('scoreChange')} />
          </Group>
          <Text size="xs" c="dimmed">
            {t('score.hint')}
          </Text>
          <Button type="submit" variant="default" mr="auto" loading={form.isSaving}>
            {t('score.add')}
          </Button>
        </Stack>
      )}
      <Loaded query={query}>
        {({ data }) =>
          data.length === 0 ? (
            <Text size="sm" c="dimmed">
              {t('score.none')}
            </Text>
          ) : (
            <Figures
              rows={data.map((entry) => ({
                label: entry.activity ?? t('score.typed'),
                detail: [localTime(entry.createdAt, 'dateTime'), entry.employeeName]
                  .filter(Boolean)
                  .join(' · '),
                value: `${entry.scoreChange.toLocaleString(language, { signDisplay: 'exceptZero' })} → ${entry.score}`,
              }))}
            />
          )
        }
      </Loaded>
    </>
  );
}
