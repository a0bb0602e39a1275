import { Anchor, Group, Text, ThemeIcon } from '@mantine/core';
import {
  type Icon,
  IconFlame,
  IconMailDown,
  IconMailUp,
  IconSpeakerphone,
  IconTargetArrow,
  IconUserSearch,
} from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '#kit/language/use-format.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { activityStatuses, activityTypes, leadStatuses, stages } from '../rules/states.ts';
import type { TimelineEntry } from '../schemas/timeline.ts';
import { ActivityBadge, activityIcons, LeadBadge, StageBadge } from './parts.tsx';

type Look = { icon: Icon; title: ReactNode; badge?: ReactNode; detail?: string | null };

export function TimelineItem({
  entry,
  onOpen,
}: {
  entry: TimelineEntry;
  onOpen: () => void;
}): ReactNode {
  const localTime = useLocalTime();
  const { icon: Picture, title, badge, detail } = useLook(entry, onOpen);
  return (
    <li>
      <ThemeIcon variant="light" radius="xl" color={entry.kind === 'activity' ? undefined : 'gray'}>
        <Picture size={16} />
      </ThemeIcon>
      <div>
        <Group gap="xs" fz="sm" fw={550} mih={28}>
          {title}
          {badge}
        </Group>
        {entry.text && (
          <Text size="sm" lineClamp={4} style={{ whiteSpace: 'pre-line' }}>
            {entry.text}
          </Text>
        )}
        <Text size="xs" c="dimmed">
          {[detail, localTime(entry.at, 'dateTime'), entry.personName].filter(Boolean).join(' · ')}
        </Text>
      </div>
    </li>
  );
}

function useLook(
  { id, kind, title, type, state, dueDate }: TimelineEntry,
  onOpen: () => void,
): Look {
  const { t } = useTranslation('crm');
  const format = useFormat();
  switch (kind) {
    case 'activity': {
      const sort = activityTypes.find((each) => each === type) ?? 'task';
      const status = activityStatuses.find((each) => each === state);
      const due =
        dueDate &&
        status !== 'completed' &&
        `${t('fields.dueDate')}: ${format.wall(dueDate, 'date')}`;
      return {
        icon: activityIcons[sort],
        title: (
          <Anchor component="button" inherit ta="left" onClick={onOpen}>
            {title}
          </Anchor>
        ),
        badge: status && sort !== 'note' && <ActivityBadge status={status} />,
        detail: due || t(`types.${sort}`),
      };
    }
    case 'lead': {
      const status = leadStatuses.find((each) => each === state);
      return {
        icon: IconUserSearch,
        title: t(type ? 'fields.status' : 'timeline.added.lead'),
        badge: status && <LeadBadge status={status} />,
      };
    }
    case 'opportunity': {
      const stage = stages.find((each) => each === state);
      return {
        icon: IconTargetArrow,
        title,
        badge: stage && <StageBadge stage={stage} />,
        detail: t(type ? 'fields.stage' : 'timeline.added.opportunity'),
      };
    }
    case 'mail':
      return {
        icon: type === 'sent' ? IconMailUp : IconMailDown,
        title: (
          <Anchor
            inherit
            renderRoot={(props) => <Link to="/email" search={{ open: id }} {...props} />}
          >
            {title || t('timeline.noSubject')}
          </Anchor>
        ),
        detail: t(type === 'sent' ? 'timeline.sent' : 'timeline.received'),
      };
    case 'campaign':
      return {
        icon: IconSpeakerphone,
        title,
        detail: t(state ? 'timeline.unsubscribed' : 'timeline.campaign'),
      };
    case 'score': {
      const change = Number(type).toLocaleString(format.language, { signDisplay: 'exceptZero' });
      return {
        icon: IconFlame,
        title: t('timeline.points', { change }),
        detail: title ?? t('score.typed'),
      };
    }
  }
}
