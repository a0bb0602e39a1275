import { Badge, Button, Group, Select, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#kit/page/panel.tsx';
import { additions, type Question, type Reading } from '../schemas.ts';
import { Counts, Notes, Rows } from './outcome.tsx';

type QuestionsProps = {
  questions: readonly Question[];
  answers: Record<string, string>;
  onAnswer: (answers: Record<string, string>) => void;
};

export function QuestionsPanel({ questions, answers, onAnswer }: QuestionsProps): ReactNode {
  const { t } = useTranslation('imports');
  if (questions.length === 0) return null;
  return (
    <Panel title={t('open.title')}>
      {questions.map(({ key, text, options, answer, required }) => (
        <Select
          key={key}
          label={text}
          placeholder={t('open.choose')}
          required={required}
          data={options}
          value={answers[key] ?? answer}
          onChange={(chosen) => chosen && onAnswer({ ...answers, [key]: chosen })}
        />
      ))}
    </Panel>
  );
}

type PreviewProps = {
  reading: Reading;
  isBusy: boolean;
  isOutdated: boolean;
  onStart: () => void;
  onCancel: () => void;
};

export function PreviewPanel({
  reading,
  isBusy,
  isOutdated,
  onStart,
  onCancel,
}: PreviewProps): ReactNode {
  const { t } = useTranslation(['imports', 'kit']);
  const count = reading.created + reading.updated;
  const added = additions.flatMap((name) =>
    reading.additions[name] ? t(`additions.${name}`, { count: reading.additions[name] }) : [],
  );
  const mustAnswer = reading.questions.some(
    ({ required, answer }) => answer === null && (required || count === 0),
  );
  const obstacle = mustAnswer ? t('preview.answerFirst') : count === 0 && t('preview.nothing');
  return (
    <Panel title={t('preview.title')}>
      <Counts of={reading} />
      {added.length > 0 && (
        <Text size="sm">{t('preview.additions', { list: added.join(', ') })}</Text>
      )}
      <Rows
        title={t('preview.examples')}
        rows={reading.examples.map(({ row, label, detail, action }) => ({
          row,
          text: (
            <>
              {label} <small>{detail}</small>
            </>
          ),
          mark: (
            <Badge color={action === 'created' ? 'green' : 'blue'}>{t(`preview.${action}`)}</Badge>
          ),
        }))}
      />
      <Notes of={reading} />
      <Group justify="flex-end" gap="xs">
        {obstacle && (
          <Text size="sm" c="dimmed" mr="auto">
            {obstacle}
          </Text>
        )}
        <Button variant="default" onClick={onCancel}>
          {t('kit:cancel')}
        </Button>
        <Button loading={isBusy} disabled={Boolean(obstacle) || isOutdated} onClick={onStart}>
          {t('preview.start', { count })}
        </Button>
      </Group>
    </Panel>
  );
}
