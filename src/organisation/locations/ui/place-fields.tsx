import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldPair } from '#kit/form/layout.tsx';
import { CountrySelect, TimeZoneSelect } from '#kit/form/region-selects.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';

/** A location's name and address. `prefix` is its path in a larger form. */
export function PlaceFields({
  form,
  prefix = '',
}: {
  form: FormControls;
  prefix?: string;
}): ReactNode {
  const { t } = useTranslation('locations');
  return (
    <>
      <TextInput
        data-autofocus
        required
        label={t('fields.name')}
        {...form.field(`${prefix}name`)}
      />
      <TextInput required label={t('fields.address')} {...form.field(`${prefix}address`)} />
      <FieldPair>
        <TextInput required label={t('fields.zip')} {...form.field(`${prefix}zip`)} />
        <TextInput required label={t('fields.city')} {...form.field(`${prefix}city`)} />
        <CountrySelect required label={t('fields.country')} {...form.field(`${prefix}country`)} />
        <TimeZoneSelect
          required
          label={t('fields.timeZone')}
          {...form.field(`${prefix}timeZone`)}
        />
      </FieldPair>
    </>
  );
}
