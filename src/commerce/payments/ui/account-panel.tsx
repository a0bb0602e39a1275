import { Badge, Button, Group, Text, TextInput } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { PasswordField } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { UnreadableAlert } from '#kit/page/unreadable-alert.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { ownKeySchema, type PaymentSettings, webhookEvents } from '../schemas.ts';

const colors = { none: 'gray', pending: 'yellow', active: 'green' };
const arrivalSchema = z.object({
  stripe: z.enum(['returned', 'expired']).optional().catch(undefined),
});
const blankKey = { secretKey: '', webhookSecret: '' };

async function goToStripe(): Promise<void> {
  location.assign((await client.payments.connect()).url);
}

export function AccountPanel({ settings }: { settings: PaymentSettings }): ReactNode {
  const { t } = useTranslation('payments');
  const { can } = useSession();
  const { run, isBusy } = useAction();
  const [isKeying, setKeying] = useState(false);
  const [{ stripe: arrival }, setView] = useUrlState(arrivalSchema);
  const { status, method, accountId } = settings;
  const isNew = status === 'none';

  // Stripe sends her back when she has finished, or when her link has been used up.
  const arrive = useEffectEvent((how: string) => {
    setView({ stripe: undefined });
    run(how === 'expired' ? goToStripe : () => client.payments.refresh());
  });
  useEffect(() => {
    if (arrival) arrive(arrival);
  }, [arrival]);

  async function disconnect(): Promise<void> {
    const text = t(`account.consequences.${method}`);
    if (await confirm({ title: t('account.question'), text, confirm: t('account.disconnect') }))
      run(() => client.payments.disconnect());
  }

  return (
    <Panel
      title={t('account.title')}
      action={<Badge color={colors[status]}>{t(`account.statuses.${status}`)}</Badge>}
    >
      {settings.isUnreadable && <UnreadableAlert />}
      <Text size="sm">{t(`account.texts.${status}`, { accountId: accountId ?? '' })}</Text>
      <Text size="sm" c="dimmed">
        {t('account.fees')}
      </Text>
      {can('company.edit') && (
        <Group gap="xs">
          {method === 'ownKey' && (
            <Button variant={isNew ? 'filled' : 'default'} onClick={() => setKeying(true)}>
              {t(isNew ? 'account.enterKey' : 'account.changeKey')}
            </Button>
          )}
          {method === 'connect' && status !== 'active' && (
            <Button loading={isBusy} onClick={() => run(goToStripe)}>
              {t(isNew ? 'account.connect' : 'account.resume')}
            </Button>
          )}
          {!isNew && (
            <>
              <Button
                variant="default"
                disabled={isBusy}
                onClick={() => run(() => client.payments.refresh())}
              >
                {t('account.check')}
              </Button>
              <Button variant="subtle" color="red" onClick={() => void disconnect()}>
                {t('account.disconnect')}
              </Button>
            </>
          )}
        </Group>
      )}
      {isKeying && <KeyDialog webhookUrl={settings.webhookUrl} onClose={() => setKeying(false)} />}
    </Panel>
  );
}

function KeyDialog({
  webhookUrl,
  onClose,
}: {
  webhookUrl: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('payments');
  const form = useSchemaForm({
    schema: ownKeySchema,
    values: blankKey,
    save: (values) => client.payments.saveKey(values),
    onSaved() {
      toastSaved(t('key.saved'));
      onClose();
    },
  });
  return (
    <FormSheet kind="dialog" form={form} title={t('account.enterKey')} onClose={onClose}>
      <PasswordField
        required
        autoComplete="off"
        label={t('key.secretKey')}
        description={t('key.secretKeyHint')}
        {...form.field('secretKey')}
      />
      <TextInput
        readOnly
        label={t('key.webhookUrl')}
        description={t('key.webhookHint', { events: webhookEvents.join(', ') })}
        value={webhookUrl}
        onFocus={(event) => event.currentTarget.select()}
      />
      <PasswordField
        required
        autoComplete="off"
        label={t('key.webhookSecret')}
        {...form.field('webhookSecret')}
      />
    </FormSheet>
  );
}
