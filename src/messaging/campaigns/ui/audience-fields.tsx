import { Alert, MultiSelect, NumberInput, SegmentedControl, Text } from '@mantine/core';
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
import { leadStatuses, sources } from '#relations/crm/rules/states.ts';
import { type Audience, audienceSchema, type CampaignFields } from '../schemas.ts';

const groups = ['customers', 'leads'] as const;
const dayFilters = ['visitedWithinDays', 'notVisitedForDays'] as const;

type ListFilter = {
  name:
    | 'serviceIds'
    | 'locationIds'
    | 'birthdayMonths'
    | 'leadStatuses'
    | 'leadSources'
    | 'leadTags';
  options: Array<{ value: string; label: string }>;
};

export function AudienceFields({ form }: { form: SchemaForm<CampaignFields> }): ReactNode {
  const { t } = useTranslation(['campaigns', 'kit']);
  const { audience } = form.values;
  const filters = useListFilters(audience);

  return (
    <FormSection title={t('audience.title')} hint={t('audience.hint')}>
      <SegmentedControl
        aria-label={t('audience.title')}
        data={groups.map((value) => ({ value, label: t(`audience.${value}`) }))}
        value={audience.people}
        onChange={(people) => form.set('audience', audienceSchema.parse({ people }))}
      />
      {audience.people === 'customers' && (
        <FieldPair>
          {dayFilters.map((name) => (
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
      )}
      {filters.map(({ name, options }) => (
        <MultiSelect
          key={name}
          searchable
          label={t(`audience.${name}`)}
          data={options}
          value={audience[name].map(String)}
          error={form.errorAt(`audience.${name}`)}
          onChange={(chosen) =>
            form.set(`audience.${name}`, name === 'birthdayMonths' ? chosen.map(Number) : chosen)
          }
        />
      ))}
      <AudienceCount audience={audience} />
    </FormSection>
  );
}

/** The filters that are set, in words. */
export function AudienceSummary({ audience }: { audience: Audience }): ReactNode {
  const { t } = useTranslation(['campaigns', 'kit']);
  const lists = useListFilters(audience).flatMap(({ name, options }) => {
    const labels = audience[name].map(
      (chosen) => options.find(({ value }) => value === String(chosen))?.label ?? '…',
    );
    return labels.length > 0 ? `${t(`audience.${name}`)}: ${labels.join(', ')}` : [];
  });
  const days = dayFilters.flatMap((name) =>
    audience.people === 'customers' && audience[name]
      ? `${t(`audience.${name}`)}: ${audience[name]} ${t('kit:units.days')}`
      : [],
  );
  return <Text size="sm">{[t(`audience.${audience.people}`), ...days, ...lists].join(' · ')}</Text>;
}

function useListFilters({ people }: Audience): ListFilter[] {
  const { t } = useTranslation('crm');
  const { language } = useFormat();
  const choices = useQuery(api.campaigns.choices.queryOptions()).data;
  if (people === 'leads') {
    const statuses = leadStatuses.filter((status) => status !== 'converted');
    return [
      {
        name: 'leadStatuses',
        options: statuses.map((value) => ({ value, label: t(`leadStatuses.${value}`) })),
      },
      {
        name: 'leadSources',
        options: sources.map((value) => ({ value, label: t(`sources.${value}`) })),
      },
      {
        name: 'leadTags',
        options: (choices?.leadTags ?? []).map((value) => ({ value, label: value })),
      },
    ];
  }
  const named = (records: Array<{ id: string; name: string }> = []): ListFilter['options'] =>
    records.map(({ id, name }) => ({ value: id, label: name }));
  const monthNames = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
  const months = Array.from({ length: 12 }, (_, index) => ({
    value: String(index + 1),
    label: monthNames.format(Date.UTC(2000, index)),
  }));
  return [
    { name: 'serviceIds', options: named(choices?.services) },
    { name: 'locationIds', options: named(choices?.locations) },
    { name: 'birthdayMonths', options: months },
  ];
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
