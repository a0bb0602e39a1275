import { type ComboboxItem, MultiSelect, type MultiSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Language, languageName } from '#core/languages.ts';

export function languageOptions(languages: readonly Language[]): ComboboxItem[] {
  return languages.map((value) => ({ value, label: languageName(value) }));
}

export function currencyOptions(codes: readonly string[], language: string): ComboboxItem[] {
  const names = new Intl.DisplayNames(language, { type: 'currency' });
  return codes
    .map((value) => ({ value, label: `${names.of(value)} (${value.toUpperCase()})` }))
    .toSorted((first, second) => first.label.localeCompare(second.label, language));
}

export function ListSelect(props: MultiSelectProps): ReactNode {
  const { t } = useTranslation();
  return (
    <MultiSelect
      searchable
      styles={{ inputField: { minWidth: 24 } }}
      nothingFoundMessage={t('list.noMatch')}
      {...props}
    />
  );
}
