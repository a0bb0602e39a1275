import { Box, Button, Group, Stack, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { Panel } from '#kit/page/panel.tsx';
import { useSession } from '#kit/session/use-session.ts';
import type { Checklist } from '../schemas.ts';

const steps = [
  { name: 'team', right: 'employees.create', to: '/employees', search: { open: 'new' } },
  { name: 'service', right: 'services.create', to: '/services', search: { open: 'new' } },
  { name: 'look', right: 'company.edit', to: '/company/customer-public-page', search: {} },
] as const;

/** Shown until the first online booking, or until it is hidden on this device. */
export function ChecklistPanel(): ReactNode {
  const { t } = useTranslation('home');
  const { can, company } = useSession();
  const [isHidden, setHidden] = useLocalStorage({
    key: `daybook.checklist-hidden.${company.id}`,
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const { data: taken } = useQuery(
    api.home.checklist.queryOptions({ enabled: !isHidden, staleTime: 0 }),
  );
  if (isHidden || !taken || taken.booking) return null;
  const look = { size: 'xs', variant: 'default' };
  return (
    <Panel
      title={t('start.title')}
      action={
        <Button variant="subtle" color="gray" size="xs" onClick={() => setHidden(true)}>
          {t('start.hide')}
        </Button>
      }
    >
      <Stack component="ol" gap="sm" m={0} p={0}>
        {steps
          .filter(({ right }) => can(right))
          .map(({ name, to, search }) => (
            <Step key={name} name={name} isDone={taken[name]}>
              <Button {...look} renderRoot={(props) => <Link to={to} search={search} {...props} />}>
                {t(`start.${name}.action`)}
              </Button>
            </Step>
          ))}
        <Step name="booking" isDone={false}>
          {taken.service && (
            <Button {...look} component="a" href={company.bookingUrl} target="_blank">
              {t('start.booking.action')}
            </Button>
          )}
        </Step>
      </Stack>
    </Panel>
  );
}

function Step({
  name,
  isDone,
  children,
}: {
  name: keyof Checklist;
  isDone: boolean;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation('home');
  const Mark = isDone ? IconCircleCheckFilled : IconCircleDashed;
  return (
    <Group component="li" gap="sm">
      <Mark
        role="img"
        aria-label={t(isDone ? 'start.done' : 'start.open')}
        size={24}
        color={isDone ? 'var(--mantine-primary-color-6)' : 'var(--mantine-color-dimmed)'}
      />
      <Box flex="1 1 12rem">
        <Text size="sm" fw={550} c={isDone ? 'dimmed' : undefined}>
          {t(`start.${name}.title`)}
        </Text>
        {!isDone && (
          <Text size="xs" c="dimmed">
            {t(`start.${name}.text`)}
          </Text>
        )}
      </Box>
      {!isDone && children}
    </Group>
  );
}
