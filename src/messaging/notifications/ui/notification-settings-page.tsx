import { Alert, Anchor, Checkbox, Group, Select, Switch, Text } from '@mantine/core';
import { useSuspenseQueries } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { LivePanelForm } from '#kit/form/live-panel-form.tsx';
import { optionalField } from '#kit/form/optional-field.ts';
import { WallTimeInput } from '#kit/form/typed-inputs.tsx';
import { type SchemaForm, useSchemaForm } from '#kit/form/use-schema-form.ts';
import { Page } from '#kit/page/page.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { channels, type Purpose, purposes } from '#messaging/outbox/schemas.ts';
import { hasForm, type TemplateOption } from '#messaging/templates/schemas.ts';
import { type NotificationSettings, notificationSettingsSchema } from '../schemas.ts';
import { RemindersField } from './reminders-field.tsx';

export function NotificationSettingsPage(): ReactNode {
  const { t } = useTranslation(['notifications', 'outbox']);
  const { can } = useSession();
  const [{ data: stored }, { data: sms }, { data: templates }] = useSuspenseQueries({
    queries: [
      api.notifications.settings.queryOptions(),
      api.sms.settings.queryOptions(),
      api.templates.lookup.queryOptions(),
    ],
  });
  const form = useSchemaForm<NotificationSettings, NotificationSettings>({
    schema: notificationSettingsSchema,
    values: stored,
    save: (_values, patch) => client.notifications.updateSettings(patch),
    onSaved: () => toastSaved(t('saved')),
  });

  return (
    <Page narrow title={t('title')} description={t('description')}>
      <LivePanelForm
        title={t('customers')}
        form={form}
        stored={stored}
        readOnly={!can('company.edit')}
      >
        {!templates.data.some(({ active }) => active) && (
          <Alert color="yellow" role="note">
            {t('noTemplates')}{' '}
            {can('templates.view') && (
              <Anchor component={Link} to="/templates" inherit underline="always">
                {t('toTemplates')}
              </Anchor>
            )}
          </Alert>
        )}
        {(sms.method === 'none' || sms.status !== 'active') && (
          <Alert color="gray" role="note">
            {t('smsOff')}{' '}
            <Anchor component={Link} to="/company/sms-system" inherit underline="always">
              {t('toSms')}
            </Anchor>
          </Alert>
        )}
        {purposes.map((purpose) => (
          <RuleRow
            key={purpose}
            form={form}
            purpose={purpose}
            templates={templates.data.filter((template) => template.purpose === purpose)}
          />
        ))}
        <FormSection title={t('reminders.title')}>
          <RemindersField
            value={form.values.reminderMinutes}
            description={t('reminders.hint')}
            error={form.errorAt('reminderMinutes')}
            onChange={(minutes) => form.set('reminderMinutes', minutes)}
          />
          <Switch
            label={t('quiet.title')}
            description={t('quiet.hint')}
            {...form.toggle('hasQuietHours')}
          />
          {form.values.hasQuietHours && (
            <FieldPair>
              <WallTimeInput label={t('quiet.from')} {...form.field('quietFrom')} />
              <WallTimeInput label={t('quiet.until')} {...form.field('quietUntil')} />
            </FieldPair>
          )}
        </FormSection>
      </LivePanelForm>
    </Page>
  );
}

type RowProps = {
  form: SchemaForm<NotificationSettings>;
  purpose: Purpose;
  templates: TemplateOption[];
};

function RuleRow({ form, purpose, templates }: RowProps): ReactNode {
  const { t } = useTranslation(['notifications', 'outbox']);
  const rule = form.values.rules[purpose];
  const label = t(`outbox:purposes.${purpose}`);
  const active = templates.filter((template) => template.active);
  const lacksTemplate = channels.some(
    (channel) => rule?.[channel] && !active.some((template) => hasForm(template, channel)),
  );
  return (
    <Group role="group" aria-label={label} gap="md" style={{ rowGap: 6 }}>
      <Text size="sm" fw={600} flex="1 1 6rem">
        {label}
      </Text>
      <Group gap="md" wrap="nowrap">
        {channels.map((channel) => (
          <Checkbox
            key={channel}
            label={t(`outbox:channels.${channel}`)}
            {...form.toggle(`rules.${purpose}.${channel}`)}
          />
        ))}
      </Group>
      <Select
        w={{ base: '100%', sm: 260 }}
        aria-label={t('template')}
        description={lacksTemplate && t('noTemplate')}
        data={[
          { value: '', label: active[0]?.name ?? t('none') },
          ...templates
            .filter(
              ({ id, active: isActive }) =>
                id === rule?.templateId || (isActive && id !== active[0]?.id),
            )
            .map(({ id, name }) => ({ value: id, label: name })),
        ]}
        {...optionalField(form, `rules.${purpose}.templateId`)}
      />
    </Group>
  );
}
