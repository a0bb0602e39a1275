import { Badge, NavLink, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '#kit/language/use-format.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { ClassLine } from '../schemas.ts';

/** A row opens its date in the calendar, with the participants. */
export function ClassList({ classes }: { classes: ClassLine[] }): ReactNode {
  const { t } = useTranslation('home');
  const { can } = useSession();
  const format = useFormat();
  return (
    <div>
      <Text size="xs" fw={550} c="dimmed" px={4}>
        {t('today.classes')}
      </Text>
      {classes.map(
        ({ id, start, eventName, employeeName, currentParticipants, maxParticipants }) => (
          <NavLink
            key={id}
            px={4}
            bdrs="md"
            label={eventName}
            description={employeeName}
            leftSection={
              <Text span size="sm" fw={550} miw={64} className="numeric">
                {format.wall(start, 'time')}
              </Text>
            }
            rightSection={
              <Badge component="span" color="gray">
                {t('today.joined', {
                  seats: maxParticipants
                    ? `${currentParticipants} / ${maxParticipants}`
                    : currentParticipants,
                })}
              </Badge>
            }
            renderRoot={(props) =>
              can('calendar.view') ? (
                <Link
                  to="/calendar"
                  search={{ date: start.slice(0, 10), occurrence: id }}
                  {...props}
                />
              ) : (
                <div {...props} />
              )
            }
          />
        ),
      )}
    </div>
  );
}
