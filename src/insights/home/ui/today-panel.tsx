import { Badge, Button, NavLink, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useSession } from '#kit/session/use-session.ts';

export function TodayPanel({ locationId }: { locationId: string }): ReactNode {
  const { t } = useTranslation('home');
  const hasCalendar = useSession().can('calendar.view');
  const format = useFormat();
  const query = useQuery(api.home.schedule.queryOptions({ input: { locationId } }));
  return (
    <Panel
      title={t('today.title')}
      action={
        hasCalendar && (
          <Button component={Link} to="/calendar" variant="light" size="xs">
            {t('today.open')}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {({ data }) => (
          <div>
            {data.length === 0 && (
              <Text size="sm" c="dimmed">
                {t('today.empty')}
              </Text>
            )}
            {data.map(({ id, start, customerName, customerAlert, items }) => (
              <NavLink
                key={id}
                bdrs="md"
                label={
                  <>
                    {customerName}{' '}
                    {customerAlert && (
                      <Badge component="span" color="yellow">
                        {customerAlert}
                      </Badge>
                    )}
                  </>
                }
                description={items
                  .map((item) => `${item.serviceName} · ${item.employeeName}`)
                  .join(', ')}
                leftSection={
                  <Text span size="sm" fw={550} w={72} className="numeric">
                    {format.wall(start, 'time')}
                  </Text>
                }
                renderRoot={(props) =>
                  hasCalendar ? (
                    <Link to="/calendar" search={{ open: id }} {...props} />
                  ) : (
                    <div {...props} />
                  )
                }
              />
            ))}
          </div>
        )}
      </Loaded>
    </Panel>
  );
}
