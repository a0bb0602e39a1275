import { MultiSelect } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { Fold } from '#kit/form/fold.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import { LoadFailure } from '#kit/page/loaded.tsx';
import type { EventFields } from '../schemas.ts';

export function ResourceFields({ form }: { form: SchemaForm<EventFields> }): ReactNode {
  const { t } = useTranslation('events');
  const query = useQuery(api.resources.lookup.queryOptions());
  const options = query.data?.data ?? [];
  const needs = form.values.resources;
  const ids = needs.map(({ resourceId }) => resourceId);
  const nameOf = (id: string): string => options.find((option) => option.id === id)?.name ?? '';
  return (
    <Fold
      form={form}
      paths={['resources']}
      title={t('fields.resources')}
      hint={t('fields.resourcesHint')}
      summary={ids.map(nameOf).join(', ')}
    >
      {query.error && <LoadFailure error={query.error} onRetry={query.refetch} />}
      <MultiSelect
        searchable
        aria-label={t('fields.resources')}
        data={options
          .filter(({ id, active }) => active || ids.includes(id))
          .map(({ id, name }) => ({ value: id, label: name }))}
        value={ids}
        onChange={(chosen) =>
          form.set(
            'resources',
            chosen.map(
              (resourceId) => needs[ids.indexOf(resourceId)] ?? { resourceId, quantity: 1 },
            ),
          )
        }
      />
      <FieldPair>
        {ids.map((id, index) => (
          <QuantityInput
            key={id}
            unit="×"
            label={t('fields.quantity', { name: nameOf(id) })}
            {...form.field(`resources.${index}.quantity`)}
          />
        ))}
      </FieldPair>
    </Fold>
  );
}
