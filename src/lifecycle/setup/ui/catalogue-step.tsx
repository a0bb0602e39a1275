import { Button, Group, Input } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { toastFailure } from '#kit/page/toasts.ts';
import { eventRows, serviceRows } from '#lifecycle/assistants/rules/draft-values.ts';
import { DraftRows } from '#lifecycle/assistants/ui/draft-rows.tsx';
import { eventTrades, type Trade, trades } from '../schemas.ts';
import type { StepProps } from './use-wizard.ts';

export function CatalogueStep({
  form,
  kind,
}: StepProps & { kind: 'services' | 'events' }): ReactNode {
  const { t } = useTranslation('setup');
  const { [kind]: rows, defaultCurrency, defaultLanguage: language } = form.values;
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (trade: Trade) => client.setup.starter({ trade, language }),
    onError: (error) => toastFailure(error),
    onSuccess(starter) {
      const offered = kind === 'services' ? serviceRows(starter) : eventRows(starter);
      form.set(kind, [
        ...rows,
        ...offered.filter(({ name }) => rows.every((row) => row.name !== name)),
      ]);
    },
  });
  return (
    <>
      <Input.Wrapper label={t('starter')} labelElement="div" description={t('starterHint')}>
        <Group gap="xs" mt="xs">
          {(kind === 'services' ? trades : eventTrades).map((trade) => (
            <Button
              key={trade}
              variant="light"
              size="xs"
              loading={isPending && variables === trade}
              onClick={() => mutate(trade)}
            >
              {t(`trades.${trade}`)}
            </Button>
          ))}
        </Group>
      </Input.Wrapper>
      <DraftRows form={form} kind={kind} rows={rows} currency={defaultCurrency} />
    </>
  );
}
