import { Checkbox, type CheckboxGroupProps, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { notificationAreas } from '#core/notifications.ts';

export function NotificationAreas(props: Omit<CheckboxGroupProps, 'children'>): ReactNode {
  const { t } = useTranslation('permissions');
  return (
    <Checkbox.Group label={t('areasTitle')} description={t('areasHint')} {...props}>
      <Stack gap="xs" my="xs">
        {notificationAreas.map((area) => (
          <Checkbox key={area} value={area} label={t(`areas.${area}`)} />
        ))}
      </Stack>
    </Checkbox.Group>
  );
}
