import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '#kit/language/use-format.ts';
import { StatCard, StatCards } from '#kit/report/stat-card.tsx';
import { useNumbers } from '#kit/report/use-numbers.ts';
import type { FigureValue } from '../rules/figures.ts';
import type { Compared, FigureName } from '../schemas.ts';
import type { View } from './view.ts';

const betterWhenLower: readonly FigureName[] = ['cancelled', 'noShows', 'lapsed'];

type Props<Name extends FigureName, Sums> = {
  view: View;
  names: readonly Name[];
  sums: Compared<Sums> & { currency?: string };
  figures: (sums: Sums) => Record<Name, FigureValue>;
  /** More cards for the same row. */
  children?: ReactNode;
};

export function FigureCards<Name extends FigureName, Sums>({
  view,
  names,
  sums,
  figures,
  children,
}: Props<Name, Sums>): ReactNode {
  const [current, previous] = [figures(sums.current), figures(sums.previous)];
  return (
    <StatCards>
      {names.map((name) => (
        <FigureCard
          key={name}
          view={view}
          name={name}
          currency={sums.currency}
          current={current[name]}
          previous={previous[name]}
        />
      ))}
      {children}
    </StatCards>
  );
}

function FigureCard({
  view,
  name,
  currency = view.query.currency,
  current,
  previous,
}: Compared<FigureValue> & { view: View; name: FigureName; currency?: string }): ReactNode {
  const { t } = useTranslation('analytics');
  const format = useFormat();
  const { count, percent } = useNumbers();
  const words = ({ unit, value }: FigureValue): string => {
    if (unit === 'rate') return percent(value);
    return unit === 'money' && value !== null ? format.money(value, currency) : count(value);
  };
  return (
    <StatCard
      label={t(`figures.${name}`)}
      value={words(current)}
      definition={t(`definitions.${name}`, { count: view.query.lapseDays })}
      onOpen={view.opener({ figure: name })}
      detail={
        <>
          {current.part && (
            <div>{t('share', { part: count(current.part[0]), whole: count(current.part[1]) })}</div>
          )}
          <Change name={name} current={current} previous={previous} />
          {t('before', { value: words(previous) })}
        </>
      }
    />
  );
}

/** A rate moves by points, and anything else by a share of what it was. */
function Change({
  name,
  current: { unit, value },
  previous: { value: before },
}: Compared<FigureValue> & { name: FigureName }): ReactNode {
  const { t } = useTranslation('analytics');
  const { language } = useFormat();
  if (value === null || before === null || value === before || (unit !== 'rate' && before <= 0))
    return null;
  const style = { signDisplay: 'always', maximumFractionDigits: 1 } as const;
  const isBetter = value < before === betterWhenLower.includes(name);
  return (
    <Text
      span
      inherit
      fw={600}
      c={isBetter ? 'var(--mantine-color-green-text)' : 'var(--mantine-color-error)'}
    >
      {unit === 'rate'
        ? t('points', { change: (value - before).toLocaleString(language, style) })
        : (value / before - 1).toLocaleString(language, { ...style, style: 'percent' })}{' '}
    </Text>
  );
}
