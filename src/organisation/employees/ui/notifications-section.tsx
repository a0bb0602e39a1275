import { Checkbox, Group, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { staffChannels } from '#core/notifications.ts';
import { FormSection } from '#kit/form/layout.tsx';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import { NotificationAreas } from '#organisation/permissions/ui/notification-areas.tsx';
import type { EmployeeFields } from '../schemas.ts';

type Props = { form: SchemaForm<EmployeeFields>; disabled: boolean };

export function NotificationsSection({ form, disabled }: Props): ReactNode {
  const { t } = useTranslation('employees');
  const followsCategory = form.values.notificationAreas === null;
  return (
    <FormSection title={t('notifications.title')}>
      <Switch
        label={t('notifications.followsCategory')}
        disabled={disabled}
        checked={followsCategory}
        onChange={() => form.set('notificationAreas', followsCategory ? ['ownAppointments'] : null)}
      />
      {!followsCategory && (
        <NotificationAreas disabled={disabled} {...form.field('notificationAreas')} />
      )}
      <Checkbox.Group
        label={t('notifications.channels')}
        disabled={disabled}
        {...form.field('notificationChannels')}
      >
        <Group mt="xs">
          {staffChannels.map((channel) => (
            <Checkbox key={channel} value={channel} label={t(`notifications.${channel}`)} />
          ))}
        </Group>
      </Checkbox.Group>
    </FormSection>
  );
}
