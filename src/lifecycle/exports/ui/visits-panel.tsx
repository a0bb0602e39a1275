import { Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { ExportMenu } from '#kit/page/download.tsx';
import { Panel } from '#kit/page/panel.tsx';

export function VisitsPanel(): ReactNode {
  const { t } = useTranslation('exports');
  const [from, setFrom] = useState<string | null>(null);
  const [to, setTo] = useState<string | null>(null);
  return (
    <Panel title={t('visits.title')}>
      <Text size="sm" c="dimmed">
        {t('visits.text')}
      </Text>
      <Group align="flex-end">
        <DateField label={t('visits.from')} w={150} clearable value={from} onChange={setFrom} />
        <DateField label={t('visits.to')} w={150} clearable value={to} onChange={setTo} />
        <ExportMenu
          load={(format) =>
            client.exports.appointments({ format, from: from || undefined, to: to || undefined })
          }
        />
      </Group>
    </Panel>
  );
}
