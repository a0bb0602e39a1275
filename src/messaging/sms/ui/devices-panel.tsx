import { Alert, Badge, Button, Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { IconDeviceMobile } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPhone } from '#core/phone.ts';
import { api, client } from '#kit/api/api.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { DeleteButton } from '#kit/page/delete-button.tsx';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { toastFailure } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import type { Device } from '../schemas.ts';
import { PairingDialog } from './pairing-dialog.tsx';

const choices = ['all', 'active', 'inactive'] as const;

export function DevicesPanel(): ReactNode {
  const { t } = useTranslation('sms');
  const mayEdit = useSession().can('company.edit');
  const [shown, setShown] = useState<(typeof choices)[number]>('all');
  // Nothing announces a phone whose server was killed.
  const query = useQuery(api.sms.devices.queryOptions({ input: {}, refetchInterval: 60_000 }));
  const [pairing, setPairing] = useState<{ device?: Device }>();
  return (
    <Panel
      title={t('devices.title')}
      action={
        mayEdit && (
          <Button variant="default" onClick={() => setPairing({})}>
            {t('pairing.title')}
          </Button>
        )
      }
    >
      <Loaded query={query} failed={t('devices.loadFailed')}>
        {({ data }) => (
          <>
            {data.length === 0 && (
              <EmptyState
                icon={IconDeviceMobile}
                title={t('devices.none')}
                text={t('devices.noneHint')}
              />
            )}
            {(shown !== 'all' || new Set(data.map(({ status }) => status)).size > 1) && (
              <SegmentedControl
                aria-label={t('status')}
                data={choices.map((value) => ({ value, label: t(`devices.filter.${value}`) }))}
                value={shown}
                onChange={setShown}
              />
            )}
            {data
              .filter(({ status }) => shown === 'all' || status === shown)
              .map((device) => (
                <DeviceRow
                  key={device.id}
                  device={device}
                  onPair={mayEdit ? () => setPairing({ device }) : undefined}
                />
              ))}
            {pairing && (
              <PairingDialog
                device={pairing.device}
                devices={data}
                onClose={() => setPairing(undefined)}
              />
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function DeviceRow({ device, onPair }: { device: Device; onPair?: () => void }): ReactNode {
  const { t } = useTranslation('sms');
  const localTime = useLocalTime();
  const action = useAction();
  const { id, phone, model, lastSeenAt, lastConnectedAt, registeredAt } = device;
  const name = device.name ?? t('devices.inactiveName');
  const isActive = device.status === 'active';
  const idle = device.isPairing ? 'pairing' : 'inactive';
  const state = isActive ? device.connectionStatus : idle;

  async function deactivate(): Promise<void> {
    if (
      await confirm({
        title: t('devices.deactivateQuestion', { name }),
        text: t('devices.deactivateText'),
        confirm: t('devices.deactivate'),
      })
    )
      await client.sms
        .deactivateDevice({ id })
        .catch((error: unknown) => toastFailure(error, t('devices.deactivateFailed')));
  }

  return (
    <Stack role="group" aria-label={name} gap="xs">
      <Group justify="space-between" gap="xs">
        <div>
          <Group gap="xs">
            <Text fw={600}>{name}</Text>
            <Badge variant="light" color={state === 'online' ? 'green' : 'gray'}>
              {t(`devices.states.${state}`)}
            </Badge>
          </Group>
          <Text size="sm" c="dimmed">
            {[phone && formatPhone(phone), model].filter(Boolean).join(' · ')}
          </Text>
          {registeredAt && lastSeenAt && (
            <Text size="sm" c="dimmed">
              {t('devices.times', {
                paired: localTime(registeredAt, 'dateTime'),
                seen: localTime(lastSeenAt, 'dateTime'),
              })}
              {lastConnectedAt &&
                ` · ${t('devices.connected', { time: localTime(lastConnectedAt, 'dateTime') })}`}
            </Text>
          )}
        </div>
        {onPair && isActive && (
          <Button variant="subtle" color="red" onClick={() => action.run(deactivate)}>
            {t('devices.deactivate')}
          </Button>
        )}
        {onPair && !isActive && (
          <Group gap="xs">
            <DeleteButton
              question={t('devices.deleteQuestion', { name })}
              consequence={t('devices.deleteText')}
              onDelete={() => client.sms.deleteDevice({ id })}
            />
            <Button variant="default" onClick={onPair}>
              {t(device.isPairing ? 'devices.newCode' : 'devices.reactivate')}
            </Button>
          </Group>
        )}
      </Group>
      {device.usesPush && <Alert color="yellow">{t('devices.usesPush')}</Alert>}
    </Stack>
  );
}
