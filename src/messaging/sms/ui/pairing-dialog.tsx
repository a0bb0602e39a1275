import { Alert, Button, Image, List, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { PhoneInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { type Device, type NewPairing, newPairingSchema, type Pairing } from '../schemas.ts';

type Props = { device?: Device; devices: Device[]; onClose: () => void };

export function PairingDialog({ device, devices, onClose }: Props): ReactNode {
  const { t } = useTranslation(['sms', 'kit']);
  const localTime = useLocalTime();
  const [pairing, setPairing] = useState<Pairing>();
  const form = useSchemaForm<NewPairing, Pairing>({
    schema: newPairingSchema,
    values: { deviceId: device?.id, name: device?.name ?? '', phone: device?.phone ?? '' },
    save: (values) => client.sms.pair(values),
    onSaved: setPairing,
  });
  const sheet = { kind: 'dialog', title: t('pairing.title'), onClose } as const;
  if (!pairing)
    return (
      <FormSheet {...sheet} form={form} submitLabel={t('pairing.show')}>
        <TextInput
          data-autofocus
          required
          label={t('kit:fields.name')}
          placeholder={t('pairing.nameExample')}
          {...form.field('name')}
        />
        <PhoneInput required label={t('kit:fields.phone')} {...form.field('phone')} />
      </FormSheet>
    );

  const isPaired = devices.some(({ id, status }) => id === pairing.deviceId && status === 'active');
  return (
    <Sheet {...sheet}>
      <SheetBody>
        {isPaired ? (
          <Alert color="green">{t('pairing.done')}</Alert>
        ) : (
          <Stack gap="sm">
            {!pairing.apiUrl.startsWith('https:') && (
              <Alert color="yellow">{t('pairing.needsHttps')}</Alert>
            )}
            <Image src={pairing.qrCode} alt={t('pairing.code')} w={220} mx="auto" />
            <Text size="sm">
              {t('pairing.scan', { time: localTime(pairing.expiresAt, 'dateTime') })}
            </Text>
            <List type="ordered" size="sm">
              {(['install', 'enter', 'start'] as const).map((step) => (
                <List.Item key={step}>{t(`pairing.${step}`)}</List.Item>
              ))}
            </List>
            <TextInput readOnly label="API URL" value={pairing.apiUrl} />
            <TextInput readOnly label="Private Token" value={pairing.privateToken} />
          </Stack>
        )}
      </SheetBody>
      <SheetFooter>
        <Button variant={isPaired ? 'filled' : 'default'} onClick={onClose}>
          {t('kit:close')}
        </Button>
      </SheetFooter>
    </Sheet>
  );
}
