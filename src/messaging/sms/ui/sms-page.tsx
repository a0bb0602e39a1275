import { Radio, Select, SimpleGrid, Stack, Switch, Text, TextInput } from '@mantine/core';
import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { FieldPair } from '#kit/form/layout.tsx';
import { LivePanelForm } from '#kit/form/live-panel-form.tsx';
import { PasswordField, PhoneInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Page } from '#kit/page/page.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { UnreadableAlert } from '#kit/page/unreadable-alert.tsx';
import { useSession } from '#kit/session/use-session.ts';
import {
  type SmsFields,
  smsFieldsSchema,
  smsMethods,
  type SmsSettings,
  smsStatuses,
} from '../schemas.ts';
import { DevicesPanel } from './devices-panel.tsx';
import { PrepaidPanel } from './prepaid-panel.tsx';

export function SmsPage(): ReactNode {
  const { t } = useTranslation(['sms', 'kit']);
  const { can } = useSession();
  const settings = useSuspenseQuery(api.sms.settings.queryOptions()).data;
  const stored = useMemo((): SmsFields => ({ ...settings, authToken: null }), [settings]);
  const form = useSchemaForm<SmsFields, SmsSettings>({
    schema: smsFieldsSchema,
    values: stored,
    save: (_values, patch) => client.sms.updateSettings(patch),
    onSaved: () => toastSaved(t('saved')),
  });
  const { method } = form.values;

  return (
    <Page narrow title={t('title')} description={t('description')}>
      <LivePanelForm
        title={t('sending')}
        form={form}
        stored={stored}
        readOnly={!can('company.edit')}
      >
        <Radio.Group label={t('method')} {...form.field('method')}>
          <Stack gap="sm" my="xs">
            {smsMethods.map((value) => {
              const isMissing = value === 'prepaid' && !settings.offersPrepaid;
              return (
                <Radio
                  key={value}
                  value={value}
                  disabled={isMissing}
                  label={t(`methods.${value}`)}
                  description={t(isMissing ? 'noPrepaid' : `methodHints.${value}`)}
                />
              );
            })}
          </Stack>
        </Radio.Group>
        {method === 'twilio' && settings.isUnreadable && <UnreadableAlert />}
        {method === 'twilio' && (
          <>
            <FieldPair>
              <TextInput
                required
                autoComplete="off"
                label={t('accountSid')}
                {...form.field('accountSid')}
              />
              <PasswordField
                required={!settings.hasAuthToken}
                autoComplete="new-password"
                label={t('authToken')}
                description={settings.hasAuthToken && t('authTokenKept')}
                {...form.field('authToken')}
              />
              <PhoneInput required label={t('senderPhone')} {...form.field('phone')} />
              <TextInput required label={t('senderName')} {...form.field('senderName')} />
            </FieldPair>
            <Switch
              label={t('showsSenderName')}
              description={t('showsSenderNameHint')}
              {...form.toggle('showsSenderName')}
            />
          </>
        )}
        {method !== 'none' && (
          <Select
            label={t('status')}
            data={smsStatuses.map((value) => ({ value, label: t(`statuses.${value}`) }))}
            {...form.field('status')}
          />
        )}
      </LivePanelForm>
      {method === 'device' && <DevicesPanel />}
      {method === 'prepaid' && <PrepaidPanel />}
      <Statistics showsDevices={method === 'device'} />
    </Page>
  );
}

function Statistics({ showsDevices }: { showsDevices: boolean }): ReactNode {
  const { t } = useTranslation('sms');
  const query = useQuery(api.sms.statistics.queryOptions());
  const names = [
    ...(['totalSent', 'successful', 'failed', 'pending'] as const),
    ...(showsDevices
      ? (['totalDevices', 'registeredDevices', 'activeDevices', 'onlineDevices'] as const)
      : []),
  ];
  return (
    <Panel title={t('statistics.title')}>
      <Loaded query={query}>
        {({ devices, sms }) => (
          <SimpleGrid component="dl" cols={{ base: 2, sm: 4 }} m={0}>
            {names.map((name) => (
              <div key={name}>
                <Text component="dt" size="sm" c="dimmed">
                  {t(`statistics.${name}`)}
                </Text>
                <Text component="dd" fz={24} fw={620} className="numeric">
                  {{ ...devices, ...sms }[name]}
                </Text>
              </div>
            ))}
          </SimpleGrid>
        )}
      </Loaded>
    </Panel>
  );
}
