import { Button, Stack, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '#kit/language/use-format.ts';
import type { Import } from '../schemas.ts';
import classes from './imports.module.css';

const counted = ['created', 'updated', 'unchanged', 'skippedCount'] as const;
const firstShown = 5;

export function Counts({ of }: { of: Pick<Import, (typeof counted)[number]> }): ReactNode {
  const { t } = useTranslation('imports');
  const { language } = useFormat();
  return (
    <dl className={classes.counts}>
      {counted.map((name) => (
        <div key={name}>
          <dt>{t(`preview.${name}`)}</dt>
          <dd className="numeric">{of[name].toLocaleString(language)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Notes({ of }: { of: Pick<Import, 'skipped' | 'remarks'> }): ReactNode {
  const { t } = useTranslation('imports');
  return (['skipped', 'remarks'] as const).map((name) => (
    <Rows
      key={name}
      title={t(`preview.${name}`)}
      rows={of[name].map(({ row, reason }) => ({ row, text: reason }))}
    />
  ));
}

export function Rows({
  title,
  rows,
}: {
  title: string;
  rows: ReadonlyArray<{ row: number; text: ReactNode; mark?: ReactNode }>;
}): ReactNode {
  const { t } = useTranslation('imports');
  const [shown, setShown] = useState(firstShown);
  if (rows.length === 0) return null;
  return (
    <Stack gap={4} align="stretch">
      <Title order={3} size="sm">
        {title}
      </Title>
      <ul className={classes.rows} aria-label={title}>
        {rows.slice(0, shown).map(({ row, text, mark }, index) => (
          <li key={index}>
            <small className="numeric">{row > 0 && t('preview.row', { row })}</small>
            <span>{text}</span>
            {mark}
          </li>
        ))}
      </ul>
      {rows.length > shown && (
        <Button variant="subtle" size="compact-sm" mr="auto" onClick={() => setShown(shown * 10)}>
          {t('preview.more')}
        </Button>
      )}
    </Stack>
  );
}
