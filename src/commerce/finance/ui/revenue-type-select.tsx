import { Select, type SelectProps } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import { rowLabel } from '../rules/report-labels.ts';

export function RevenueTypeSelect({ value, ...props }: SelectProps): ReactNode {
  const { t, i18n } = useTranslation(['finance', 'kit']);
  const [{ id: locationId }] = useCurrentLocation();
  const types =
    useQuery(api.sales.till.queryOptions({ input: { locationId } })).data?.revenueTypes ?? [];
  return (
    <Select
      label={t('fields.revenueType')}
      placeholder={t('byPayment')}
      clearable
      clearButtonProps={{ 'aria-label': t('kit:form.clear') }}
      data={types.map((type) => ({
        value: type.id,
        label: rowLabel('revenueType', type, (key) => t(key), i18n.language),
      }))}
      value={value || null}
      {...props}
    />
  );
}
