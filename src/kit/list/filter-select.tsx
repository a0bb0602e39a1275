import { Select } from '@mantine/core';
import type { ReactNode } from 'react';

type Props<Value> = {
  label: string;
  /** Names the choice that leaves nothing out. */
  any: string;
  options: ReadonlyArray<{ value: Value; label: string }>;
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
};

const widest = 26;
const mostUnsearched = 12;

/** Narrows a list to one value. It is as wide as its words, which differ much by language. */
export function FilterSelect<Value extends string | number>({
  label,
  any,
  options,
  value,
  onChange,
}: Props<Value>): ReactNode {
  const data = [
    { value: '', label: any },
    ...options.map((option) => ({ value: String(option.value), label: option.label })),
  ];
  const letters = Math.min(widest, Math.max(...data.map((option) => option.label.length)));
  return (
    <Select
      aria-label={label}
      w={{ base: `${letters * 0.52 + 4}rem`, sm: `${letters * 0.46 + 3.6}rem` }}
      flex={{ base: '1 1 auto', sm: 'none' }}
      searchable={options.length > mostUnsearched}
      data={data}
      value={String(value ?? '')}
      onChange={(chosen) =>
        onChange(options.find((option) => String(option.value) === chosen)?.value)
      }
    />
  );
}
