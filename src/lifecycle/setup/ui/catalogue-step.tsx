import { Button, Group, Input } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { eventRows, serviceRows } from '#lifecycle/assistants/rules/draft-values.ts';
import { DraftRows } from '#lifecycle/assistants/ui/draft-rows.tsx';
import type { Starter } from '../schemas.ts';
import type { StepProps } from './use-wizard.ts';

export function CatalogueStep({
  form,
  kind,
}: StepProps & { kind: 'services' | 'events' }): ReactNode {
  const { t } = useTranslation('setup');
  const { [kind]: rows, defaultCurrency, defaultLanguage: language } = form.values;
  const query = useQuery(api.setup.starters.queryOptions({ input: { language } }));
  function add(starter: Starter): void {
    const offered = kind === 'services' ? serviceRows(starter) : eventRows(starter);
    form.set(kind, [
      ...rows,
      ...offered.filter(({ name }) => rows.every((row) => row.name !== name)),
    ]);
  }
  return (
    <>
      <Input.Wrapper label={t('starter')} labelElement="div" description={t('starterHint')}>
        <Loaded query={query}>
          {({ data }) => (
            <Group gap="xs" my="xs">
              {data
                .filter((starter) => starter[kind].length > 0)
                .map((starter) => (
                  <Button
                    key={starter.trade}
                    variant="light"
                    size="xs"
                    onClick={() => add(starter)}
                  >
                    {t(`trades.${starter.trade}`)}
                  </Button>
                ))}
            </Group>
          )}
        </Loaded>
      </Input.Wrapper>
      <DraftRows form={form} kind={kind} rows={rows} currency={defaultCurrency} />
    </>
  );
}
