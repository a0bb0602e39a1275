import { Alert, Group, Loader, Stack, Text } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Failure } from '#kit/api/failure.ts';
import { Panel } from '#kit/page/panel.tsx';
import { requestOf } from '../rules/steps.ts';
import { setupParts } from '../schemas.ts';
import type { StepProps } from './use-wizard.ts';

/** The parts are one transaction, so they are ticked off together. */
export function SavingProgress({ form }: StepProps): ReactNode {
  const { t } = useTranslation('setup');
  const { services, events, billing } = requestOf(form.values);
  const absent = [
    services.length === 0 && 'services',
    events.length === 0 && 'events',
    !billing && 'billing',
  ];
  const isSaved = form.phase === 'reloading';
  const parts = [
    ...setupParts.filter((part) => !absent.includes(part)),
    ...(isSaved ? (['reload'] as const) : []),
  ];
  return (
    <Panel title={t('progress.title')}>
      <Stack component="output" gap="xs">
        {parts.map((part) => (
          <Group key={part} gap="sm">
            {isSaved && part !== 'reload' ? <IconCheck size={18} /> : <Loader size={18} />}
            <Text size="sm">{t(`progress.${part}`)}</Text>
          </Group>
        ))}
      </Stack>
    </Panel>
  );
}

export function SetupFailure({ failure }: { failure: Failure }): ReactNode {
  const { t } = useTranslation('setup');
  const part = setupParts.find((name) => name === failure.data.part);
  return (
    <Alert color="red" title={t('failures.title')} ref={reveal}>
      <Text size="sm">
        {part && `${t(`failures.${part}`)} `}
        {failure.message}
      </Text>
      <Text size="sm">{t('failures.retry')}</Text>
    </Alert>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}
