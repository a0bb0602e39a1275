import { Alert, MultiSelect, NumberInput, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconUsers } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { type Audience, audienceSchema, type CampaignFields } from '../schemas.ts';

export function AudienceFields({ form }: { form: SchemaForm<CampaignFields> }): ReactNode {
  const { t } = useTranslation(['campaigns', 'kit']);
  const { language } = useFormat();
  const choices = useQuery(api.campaigns.choices.queryOptions()).data;
  const { audience } = form.values;
  const monthNames = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
  const months = Array.from({ length: 12 }, (_, index) => ({
    value: String(index + 1),
    label: monthNames.format(Date.UTC(2000, index)),
  }));

  return (
    <FormSection title={t('audience.title')} hint={t('audience.hint')}>
      <FieldPair>
        {(['visitedWithinDays', 'notVisitedForDays'] as const).map((name) => (
          <NumberInput
            key={name}
            allowDecimal={false}
            allowNegative={false}
            label={t(`audience.${name}`)}
            rightSection={
              <Text size="sm" c="dimmed">
                {t('kit:units.days')}
              </Text>
            }
            rightSectionWidth={56}
            {...form.field(`audience.${name}`)}
            onChange={(days) => form.set(`audience.${name}`, days === '' ? null : Number(days))}
          />
        ))}
      </FieldPair>
      {(
        [
          ['serviceIds', choices?.services],
          ['locationIds', choices?.locations],
        ] as const
      ).map(([name, options = []]) => (
        <MultiSelect
          key={name}
          searchable
          label={t(`audience.${name}`)}
          data={options.map((option) => ({ value: option.id, label: option.name }))}
          {...form.field(`audience.${name}`)}
        />
      ))}
      <MultiSelect
        searchable
        label={t('audience.birthdayMonths')}
        data={months}
        value={audience.birthdayMonths.map(String)}
        onChange={(chosen) => form.set('audience.birthdayMonths', chosen.map(Number))}
      />
      <AudienceCount audience={audience} />
    </FormSection>
  );
}

export function AudienceCount({ audience }: { audience: Audience }): ReactNode {
  const { t } = useTranslation('campaigns');
  const [input] = useDebouncedValue(audience, 250);
  const enabled = audienceSchema.safeParse(input).success;
  const query = useQuery(
    api.campaigns.audience.queryOptions({ input, enabled, placeholderData: keepPreviousData }),
  );
  if (!enabled) return null;
  return (
    <Loaded query={query}>
      {({ count, leftOut }) => (
        <Alert
          role="status"
          p="sm"
          icon={<IconUsers size={20} />}
          title={t('audience.count', { count })}
        >
          {leftOut > 0 && t('audience.leftOut', { number: leftOut })}
        </Alert>
      )}
    </Loaded>
  );
}
