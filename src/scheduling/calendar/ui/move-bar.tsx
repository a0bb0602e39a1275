import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '#kit/language/use-format.ts';
import type { Entry } from './entries.ts';
import classes from './calendar.module.css';

type Props = { entry: Entry; employeeName?: string; onFinish: (shouldSave: boolean) => void };

/** Where a card that is being moved by keyboard would land. */
export function MoveBar({ entry, employeeName, onFinish }: Props): ReactNode {
  const { t } = useTranslation(['calendar', 'kit']);
  const format = useFormat();
  return (
    <Group role="group" aria-label={t('move.bar')} className={`surface ${classes.moveBar}`} p="sm">
      <div>
        <Text component="output" size="sm" fw={600}>
          {format.wall(entry.start, 'day')}, {format.wallRange(entry.start, entry.end, 'time')} ·{' '}
          {employeeName}
        </Text>
        <Text size="xs" c="dimmed">
          {t('move.keys')}
        </Text>
      </div>
      <Button variant="default" size="xs" onClick={() => onFinish(false)}>
        {t('kit:cancel')}
      </Button>
      <Button autoFocus size="xs" onClick={() => onFinish(true)}>
        {t('kit:save')}
      </Button>
    </Group>
  );
}
