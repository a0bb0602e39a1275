import '@mantine/dates/styles.layer.css';
import { ActionIcon, Button, Group, Menu, Popover, SegmentedControl, Select } from '@mantine/core';
import { DatePicker } from '@mantine/dates';
import { IconChevronLeft, IconChevronRight, IconDotsVertical, IconPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { firstWeekday } from '#core/time/format.ts';
import { useCalendarWords } from '#kit/form/date-field.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useIsPhone } from '#kit/theme/use-is-phone.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import { WaitingListButton } from '#scheduling/waiting-list/ui/waiting-list-button.tsx';
import {
  type CalendarView,
  calendarViews,
  periodOf,
  stepPeriod,
} from '../rules/calendar-period.ts';
import type { Column } from './grid-events.ts';
import classes from './calendar.module.css';

type Shown = { view: CalendarView; date: string; employeeId: string | undefined };
type Props = Shown & {
  staff: Column[];
  onChange: (changes: Partial<Shown>) => void;
  onNew?: () => void;
  /** The items of its menu. */
  children: ReactNode;
};

/** The employee filter's value for no filter. */
export const everyone = 'all';

export function CalendarToolbar({
  view,
  date,
  employeeId,
  staff,
  onChange,
  onNew,
  children,
}: Props): ReactNode {
  const { t } = useTranslation(['calendar', 'kit']);
  const format = useFormat();
  const words = useCalendarWords();
  const isPhone = useIsPhone();
  const [isPicking, setPicking] = useState(false);
  const { from, to } = periodOf(view, date, firstWeekday(format.language));
  // A range across the new year would spell out both years, which a phone has no room for.
  const weekTitle =
    isPhone && from.slice(0, 4) !== to.slice(0, 4)
      ? `${format.wall(from, 'shortDate')} – ${format.wall(to, 'shortDate')}`
      : format.wallRange(from, to, isPhone ? 'shortDate' : 'date');
  const title =
    view === 'week'
      ? weekTitle
      : format.wall(date, view === 'month' ? 'month' : isPhone ? 'day' : 'longDate');
  const { user } = useSession();
  const [{ id: locationId }] = useCurrentLocation();

  return (
    <Group gap="xs" justify="space-between" className={classes.toolbar}>
      <Group gap={isPhone ? 0 : 4} wrap="nowrap" flex="1 1 auto" miw={0}>
        <Button
          variant="default"
          px="sm"
          mr={4}
          flex="none"
          onClick={() => onChange({ date: undefined })}
        >
          {t('today')}
        </Button>
        <ActionIcon
          aria-label={t('kit:list.previous')}
          onClick={() => onChange({ date: stepPeriod(view, date, -1) })}
        >
          <IconChevronLeft size={20} />
        </ActionIcon>
        <ActionIcon
          aria-label={t('kit:list.next')}
          onClick={() => onChange({ date: stepPeriod(view, date, 1) })}
        >
          <IconChevronRight size={20} />
        </ActionIcon>
        <Popover
          opened={isPicking}
          onChange={setPicking}
          position="bottom-start"
          shadow="md"
          trapFocus
          returnFocus
        >
          <Popover.Target>
            <Button
              variant="subtle"
              color="gray"
              c="var(--mantine-color-text)"
              px={6}
              flex="0 1 auto"
              fz={isPhone ? 'sm' : 'md'}
              aria-label={t('pickDate', { period: title })}
              onClick={() => setPicking(!isPicking)}
            >
              {title}
            </Button>
          </Popover.Target>
          <Popover.Dropdown>
            <DatePicker
              {...words}
              value={date}
              defaultDate={date}
              onChange={(picked) => {
                setPicking(false);
                if (picked) onChange({ date: picked });
              }}
            />
          </Popover.Dropdown>
        </Popover>
        {isPhone && onNew && (
          <ActionIcon
            variant="filled"
            color="accent"
            ml="auto"
            aria-label={t('new')}
            onClick={onNew}
          >
            <IconPlus size={20} />
          </ActionIcon>
        )}
      </Group>
      <Group gap="xs" wrap="nowrap" flex={isPhone ? '1 1 100%' : 'none'}>
        <Select
          aria-label={t('employee')}
          flex={isPhone ? 1 : undefined}
          w={isPhone ? 0 : 180}
          value={employeeId ?? everyone}
          data={[
            { value: everyone, label: t('everyone') },
            ...staff
              .filter(({ id }) => id === user.id)
              .map(({ id }) => ({ value: id, label: t('mine') })),
            ...staff
              .filter(({ id }) => id !== user.id)
              .map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={(id) => onChange({ employeeId: id ?? undefined })}
        />
        <SegmentedControl
          aria-label={t('view')}
          flex="none"
          value={view === 'resources' ? 'day' : view}
          data={calendarViews
            .filter((value) => value !== 'resources')
            .map((value) => ({ value, label: t(`views.${value}`) }))}
          // A large team's week is slow to draw, so it has to be asked for there.
          onChange={(next) =>
            onChange(next === 'week' && !employeeId ? { view: next, employeeId } : { view: next })
          }
        />
        {!isPhone && <WaitingListButton locationId={locationId} />}
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon aria-label={t('menu.label')}>
              <IconDotsVertical size={20} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {isPhone && <WaitingListButton inMenu locationId={locationId} />}
            {children}
          </Menu.Dropdown>
        </Menu>
        {!isPhone && onNew && (
          <Button leftSection={<IconPlus size={18} />} onClick={onNew}>
            {t('new')}
          </Button>
        )}
      </Group>
    </Group>
  );
}
