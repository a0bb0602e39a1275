import { Select, type SelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { units } from '../rules/units.ts';

export function UnitSelect(props: SelectProps): ReactNode {
  const { t } = useTranslation('products');
  return (
    <Select
      label={t('fields.unit')}
      data={units.map((value) => ({ value, label: t(`units.${value}`) }))}
      {...props}
    />
  );
}
