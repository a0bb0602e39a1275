import { Alert, Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import type { Failure } from '#kit/api/failure.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { onDemand } from '#kit/page/on-demand.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useToday } from '#kit/page/use-now.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { DrawerState } from '../schemas.ts';
import { RegisterBadge, RegisterFigures } from './register-figures.tsx';

const OpenDialog = onDemand(async () => (await import('./drawer-dialogs.tsx')).OpenDialog);
const MoveDialog = onDemand(async () => (await import('./drawer-dialogs.tsx')).MoveDialog);
const CloseDialog = onDemand(async () => (await import('./drawer-dialogs.tsx')).CloseDialog);

type Props = { location: { id: string; timeZone: string }; onReport: (registerId: string) => void };

/** A panel for each of a location's drawers. */
export function DrawerPanels({ location, onReport }: Props): ReactNode {
  const { t } = useTranslation('cash-register');
  const format = useFormat();
  const date = useToday(location.timeZone);
  const query = useQuery(
    api.cashRegisters.current.queryOptions({ input: { locationId: location.id, date } }),
  );
  return (
    <Loaded query={query}>
      {({ data }) =>
        data.length === 0 ? (
          <Alert color="gray">{t('otherLocation')}</Alert>
        ) : (
          data.map(({ register, currency }, index) => (
            <Panel
              key={currency}
              title={data.length > 1 ? `${t('title')} · ${currency.toUpperCase()}` : t('title')}
              action={<RegisterBadge register={register} />}
            >
              {register?.overnight && (
                <Alert color="red" p="sm">
                  {t('overnight', { date: format.wall(register.date, 'longDate') })}
                </Alert>
              )}
              {register ? (
                <RegisterFigures register={register} />
              ) : (
                <Text size="sm" c="dimmed">
                  {t('notOpened')}
                </Text>
              )}
              <Group gap="xs" mt="auto">
                {data[index] && <DrawerButtons drawer={data[index]} onClosed={onReport} />}
                {register && (
                  <Button variant="subtle" onClick={() => onReport(register.id)}>
                    {t('report')}
                  </Button>
                )}
              </Group>
            </Panel>
          ))
        )
      }
    </Loaded>
  );
}

/** The way out of REGISTER_NOT_OPEN, without leaving the form that met it. */
export function RegisterRemedy({ failure }: { failure: Failure | null }): ReactNode {
  const { t } = useTranslation('cash-register');
  const { can } = useSession();
  const { locationId, currency } = failure?.is('REGISTER_NOT_OPEN') ? failure.data : {};
  const isHelpful = typeof locationId === 'string' && can('home.openCash');
  const query = useQuery(
    api.cashRegisters.current.queryOptions({
      input: { locationId: String(locationId) },
      enabled: isHelpful,
    }),
  );
  const drawer = query.data?.data.find((each) => each.currency === currency);
  if (!isHelpful || !drawer) return null;
  if (drawer.status === 'open' && !drawer.register?.overnight)
    return (
      <Text size="sm" fw={600} mt="xs">
        {t('openNow')}
      </Text>
    );
  return (
    <Group gap="xs" mt="xs">
      <DrawerButtons drawer={drawer} />
    </Group>
  );
}

function DrawerButtons({
  drawer,
  onClosed,
}: {
  drawer: DrawerState;
  onClosed?: (id: string) => void;
}): ReactNode {
  const { t } = useTranslation('cash-register');
  const { can } = useSession();
  const [dialog, setDialog] = useState<'open' | 'close' | 'add' | 'remove' | null>(null);
  const { register, status } = drawer;
  const close = (): void => setDialog(null);
  if (!can('home.openCash')) return null;
  const steps = register?.overnight ? (['close'] as const) : (['add', 'remove', 'close'] as const);
  return (
    <>
      {status === 'open' ? (
        steps.map((step) => (
          <Button
            key={step}
            variant={register?.overnight ? 'filled' : 'default'}
            onClick={() => setDialog(step)}
          >
            {t(step)}
          </Button>
        ))
      ) : (
        <Button
          variant={status === 'closed' ? 'default' : 'filled'}
          onClick={() => setDialog('open')}
        >
          {t(status === 'closed' ? 'openAgain' : 'open')}
        </Button>
      )}
      {dialog === 'open' && <OpenDialog drawer={drawer} onClose={close} />}
      {register && dialog === 'close' && (
        <CloseDialog register={register} onClosed={onClosed} onClose={close} />
      )}
      {register && (dialog === 'add' || dialog === 'remove') && (
        <MoveDialog register={register} direction={dialog} onClose={close} />
      )}
    </>
  );
}
