import { Button, Group, MultiSelect, Switch, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { SheetTabs } from '#kit/page/sheet-tabs.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useRecordTypeOptions } from '#kit/record-types/use-record-type-options.ts';
import { useSession } from '#kit/session/use-session.ts';
import {
  type SignedWebhook,
  type Webhook,
  type WebhookFields,
  webhookFieldsSchema,
} from '../schemas.ts';
import { DeliveryLog } from './delivery-log.tsx';

type Props = { webhook?: Webhook; onSecret: (signed: SignedWebhook) => void; onClose: () => void };

const blank: WebhookFields = { name: '', url: '', recordTypes: [], active: true };
const tabs = ['log', 'settings'] as const;

export function WebhookForm({ webhook, onSecret, onClose }: Props): ReactNode {
  const { t } = useTranslation('webhooks');
  const { isExpired } = useSession();
  const types = useRecordTypeOptions().filter(({ value }) => value !== 'webhook');
  const [tab, setTab] = useState<(typeof tabs)[number]>('log');
  const form = useSchemaForm<WebhookFields, void>({
    schema: webhookFieldsSchema,
    values: webhook ?? blank,
    async save(values, patch) {
      if (!webhook) return onSecret(await client.webhooks.create(values));
      await client.webhooks.update({ ...patch, id: webhook.id });
      toastSaved(t('saved'));
    },
    onSaved: onClose,
  });

  async function replaceSecret({ id }: Webhook): Promise<void> {
    const question = { title: t('replaceQuestion'), text: t('replaceText'), confirm: t('replace') };
    if (await confirm(question))
      form.run(async () => onSecret(await client.webhooks.replaceSecret({ id })));
  }

  return (
    <FormSheet
      form={form}
      readOnly={isExpired}
      title={webhook?.name ?? t('add')}
      onClose={onClose}
      tabs={
        webhook && (
          <SheetTabs
            tabs={tabs.map((name) => ({ name, label: t(`tabs.${name}`) }))}
            value={tab}
            onChange={setTab}
          />
        )
      }
      instead={webhook && tab === 'log' && <DeliveryLog webhook={webhook} />}
      deletion={
        webhook && {
          question: t('deleteQuestion', { name: webhook.name }),
          consequence: t('deleteText'),
          done: t('deleted'),
          run: () => client.webhooks.delete({ id: webhook.id }),
        }
      }
    >
      <TextInput data-autofocus required label={t('fields.name')} {...form.field('name')} />
      <TextInput
        required
        type="url"
        label={t('fields.url')}
        placeholder="https://"
        {...form.field('url')}
      />
      <MultiSelect
        searchable
        label={t('fields.recordTypes')}
        description={t('fields.recordTypesHint')}
        data={types}
        {...form.field('recordTypes')}
      />
      <Switch label={t('fields.active')} {...form.toggle('active')} />
      {webhook && (
        <Group>
          <Button variant="default" onClick={() => void replaceSecret(webhook)}>
            {t('replace')}
          </Button>
        </Group>
      )}
    </FormSheet>
  );
}
