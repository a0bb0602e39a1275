import { Anchor, Badge, Group, Text } from '@mantine/core';
import {
  type Icon,
  IconArrowForward,
  IconCheckbox,
  IconMail,
  IconNote,
  IconPhone,
  IconUsers,
} from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '#kit/language/use-format.ts';
import { useSession } from '#kit/session/use-session.ts';
import { highestScore, type Stage } from '../rules/states.ts';
import type { Activity } from '../schemas/activities.ts';
import type { Lead } from '../schemas/leads.ts';
import type { Entity } from '../schemas/shared.ts';
import classes from './crm.module.css';

const leadColors = {
  new: 'accent',
  contacted: 'gray',
  qualified: 'yellow',
  unqualified: 'gray',
  lost: 'red',
  converted: 'green',
};
const activityColors = {
  pending: 'gray',
  in_progress: 'accent',
  completed: 'green',
  cancelled: 'red',
};
const stageColors: Partial<Record<Stage, string>> = { closed_won: 'green', closed_lost: 'red' };

export const activityIcons: Record<Activity['type'], Icon> = {
  call: IconPhone,
  email: IconMail,
  meeting: IconUsers,
  task: IconCheckbox,
  note: IconNote,
  follow_up: IconArrowForward,
};

/** The app passes it in, because the calendar stands above the CRM. */
export type BookButton = ComponentType<{ customer: { id: string; name: string } }>;

export function LeadBadge({ status }: Pick<Lead, 'status'>): ReactNode {
  const { t } = useTranslation('crm');
  return (
    <Badge component="span" miw="max-content" color={leadColors[status]}>
      {t(`leadStatuses.${status}`)}
    </Badge>
  );
}

export function StageBadge({ stage }: { stage: Stage }): ReactNode {
  const { t } = useTranslation('crm');
  return (
    <Badge component="span" miw="max-content" color={stageColors[stage] ?? 'gray'}>
      {t(`stages.${stage}`)}
    </Badge>
  );
}

export function ActivityBadge({ status }: Pick<Activity, 'status'>): ReactNode {
  const { t } = useTranslation('crm');
  return (
    <Badge component="span" miw="max-content" color={activityColors[status]}>
      {t(`activityStatuses.${status}`)}
    </Badge>
  );
}

export function Due({ date, isOverdue }: { date: string | null; isOverdue: boolean }): ReactNode {
  const { t } = useTranslation('crm');
  const format = useFormat();
  if (!date) return null;
  const text = format.wall(date, 'date');
  return (
    <Text span inherit c={isOverdue ? 'var(--mantine-color-error)' : undefined}>
      {isOverdue ? t('overdueSince', { date: text }) : text}
    </Text>
  );
}

export function Tags({ tags }: { tags: string[] }): ReactNode {
  return (
    <Group component="span" gap={4} display="inline-flex">
      {tags.map((tag) => (
        <Badge key={tag} component="span" variant="default">
          {tag}
        </Badge>
      ))}
    </Group>
  );
}

export function Score({ score }: { score: number }): ReactNode {
  const { t } = useTranslation('crm');
  return (
    <span className={classes.score}>
      <meter aria-label={t('fields.score')} max={highestScore} value={score} />
      {score}
    </span>
  );
}

/** A record's name, over a quieter line. */
export function Named({ name, under }: { name: string; under?: string | null }): ReactNode {
  return (
    <span className={classes.named}>
      <b>{name}</b>
      {under && <small>{under}</small>}
    </span>
  );
}

/** A record's fields. Those with no value are left out. */
export function Facts({ rows }: { rows: Array<[label: string, value: ReactNode]> }): ReactNode {
  return (
    <dl className={classes.facts}>
      {rows
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

const paths = { lead: '/crm/leads', opportunity: '/crm/opportunities', customer: '/customers' };

export function EntityLink({
  entityType,
  entityId,
  name,
}: Entity & { name: string | null }): ReactNode {
  const { can } = useSession();
  if (entityType === 'customer' && !can('customers.view')) return name;
  return (
    <Anchor
      inherit
      renderRoot={(props) => <Link to={paths[entityType]} search={{ open: entityId }} {...props} />}
    >
      {name}
    </Anchor>
  );
}
