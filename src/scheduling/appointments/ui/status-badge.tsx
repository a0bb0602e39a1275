import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Appointment } from '../schemas.ts';

const colors = { active: 'accent', completed: 'green', cancelled: 'red', 'no-show': 'yellow' };

export function StatusBadge({ status }: Pick<Appointment, 'status'>): ReactNode {
  const { t } = useTranslation('appointments');
  return (
    <Badge component="span" color={colors[status]}>
      {t(`status.${status}`)}
    </Badge>
  );
}
