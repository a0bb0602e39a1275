import {
  type ComboboxItem,
  type ComboboxParsedItem,
  Select,
  type SelectProps,
} from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { countryCodes } from '#core/countries.ts';
import { currencyCodes } from '#core/money.ts';
import { fold } from '#core/text.ts';
import { useFormat } from '#kit/language/use-format.ts';

/** A select that is searched whatever the accents, and picks its first match on Enter. */
export function SearchSelect({ value, ...props }: SelectProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Select
      searchable
      selectFirstOptionOnChange
      filter={matchLabels}
      nothingFoundMessage={t('list.noMatch')}
      {...props}
      value={value || null}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

export function CountrySelect(props: SelectProps): ReactNode {
  const { language } = useFormat();
  const data = useMemo(() => named(countryCodes, 'region', language), [language]);
  return <SearchSelect {...props} data={data} />;
}

export function CurrencySelect(props: SelectProps): ReactNode {
  const { language } = useFormat();
  const data = useMemo(
    () =>
      named(currencyCodes(), 'currency', language).map(({ value, label }) => ({
        value,
        label: `${label} (${value.toUpperCase()})`,
      })),
    [language],
  );
  return <SearchSelect {...props} data={data} />;
}

export function TimeZoneSelect(props: SelectProps): ReactNode {
  const data = useMemo(() => {
    // The browser's list lacks UTC and the other spellings of some zones.
    const zones = new Set([
      ...Intl.supportedValuesOf('timeZone'),
      'UTC',
      ...(props.value ? [props.value] : []),
    ]);
    return Array.from(zones, (value) => ({ value, label: value.replaceAll('_', ' ') }));
  }, [props.value]);
  return <SearchSelect {...props} data={data} />;
}

function named(
  codes: readonly string[],
  type: 'region' | 'currency',
  language: string,
): ComboboxItem[] {
  const names = new Intl.DisplayNames(language, { type });
  return codes
    .map((value) => ({ value, label: names.of(value) ?? value }))
    .toSorted((first, second) => first.label.localeCompare(second.label, language));
}

function matchLabels({
  options,
  search,
}: {
  options: ComboboxParsedItem[];
  search: string;
}): ComboboxParsedItem[] {
  return options.filter(
    (option) => !('label' in option) || fold(option.label).includes(fold(search)),
  );
}
