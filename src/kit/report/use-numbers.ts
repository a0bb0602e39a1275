import { formatPercent } from '#core/money.ts';
import { useFormat } from '../language/use-format.ts';

export type Numbers = {
  count: (count: number | null) => string;
  percent: (rate: number | null) => string;
};

/** A figure that cannot be worked out is a dash, and never a zero. */
export function useNumbers(): Numbers {
  const { language } = useFormat();
  return {
    count: (count) => count?.toLocaleString(language, { maximumFractionDigits: 3 }) ?? '–',
    percent: (rate) => (rate === null ? '–' : formatPercent(rate, language, 1)),
  };
}
