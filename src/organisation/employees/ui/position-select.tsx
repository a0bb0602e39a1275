import { Select, type SelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { positionSchema } from '../schemas.ts';

export function PositionSelect(props: SelectProps): ReactNode {
  const { t } = useTranslation('employees');
  return (
    <Select
      label={t('fields.position')}
      data={positionSchema.options.map((value) => ({ value, label: t(`positions.${value}`) }))}
      {...props}
    />
  );
}
