import type { SelectProps } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { SearchSelect } from '#kit/form/region-selects.tsx';
import type { SupplierOption } from '../schemas.ts';

/** Offers the active suppliers, and the chosen one in any case. */
export function SupplierSelect({
  onPick,
  onChange,
  ...props
}: SelectProps & { onPick?: (supplier: SupplierOption) => void }): ReactNode {
  const { t } = useTranslation(['suppliers', 'kit']);
  const { data } = useQuery(api.suppliers.lookup.queryOptions());
  const suppliers = data?.data.filter(({ id, active }) => active || id === props.value) ?? [];
  return (
    <SearchSelect
      label={t('supplier')}
      data={suppliers.map(({ id, name }) => ({ value: id, label: name }))}
      nothingFoundMessage={t(suppliers.length > 0 ? 'kit:list.noMatch' : 'none')}
      clearButtonProps={{ 'aria-label': t('kit:form.clear') }}
      {...props}
      onChange={(value, option) => {
        onChange?.(value, option);
        const picked = suppliers.find(({ id }) => id === value);
        if (picked) onPick?.(picked);
      }}
    />
  );
}
