import { ActionIcon, Badge, Button, Text, Title } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import { creators, editors } from '../rules/rights.ts';
import { isSeated } from '../rules/seats.ts';
import { participantStatuses, type Participant } from '../schemas.ts';
import { AddParticipant } from './add-participant.tsx';
import { AttendanceSheet } from './attendance-sheet.tsx';
import { describeSeats } from './describe-seats.ts';
import { CancelDialog, MoveDialog, RestoreDialog } from './occurrence-dialogs.tsx';
import { ParticipantRow } from './participant-row.tsx';

/** One date of an event, with its participants. */
export function OccurrenceDetails({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['events', 'availability', 'customers']);
  const { can } = useSession();
  const format = useFormat();
  const options = { input: { id }, gcTime: 0 };
  const query = useQuery(api.occurrences.get.queryOptions(options));
  const participants = useQuery(api.occurrences.participants.queryOptions(options));
  const [dialog, setDialog] = useState<'move' | 'cancel' | 'restore' | null>(null);
  const occurrence = query.data;
  const location = useLocations().find((candidate) => candidate.id === occurrence?.locationId);
  const isActive = occurrence?.status === 'active';
  const close = (): void => setDialog(null);

  return (
    <Sheet title={occurrence?.eventName ?? t('dates.event')} onClose={onClose}>
      <SheetBody>
        <Loaded query={query}>
          {(date) => {
            const when = `${format.wall(date.start, 'longDate')}, ${format.wallRange(date.start, date.end, 'time')}`;
            const where = [date.employeeName, location?.name].filter(Boolean).join(' · ');
            return (
              <>
                <div>
                  <Text fw={600}>
                    {when}{' '}
                    {!isActive && (
                      <Badge component="span" color="red">
                        {t('dates.cancelled')}
                      </Badge>
                    )}
                  </Text>
                  <Text size="sm" c="dimmed">
                    {where}
                  </Text>
                  <Text size="sm">{describeSeats(date)}</Text>
                </div>
                {isActive && can(creators) && <AddParticipant occurrence={date} />}
                <Title order={3}>{t('participants.title')}</Title>
                <Loaded query={participants}>
                  {({ data }) => (
                    <div>
                      {data.length === 0 && <Text c="dimmed">{t('participants.none')}</Text>}
                      {data
                        .toSorted((first, second) => rankOf(first) - rankOf(second))
                        .map((participant) => (
                          <ParticipantRow
                            key={participant.id}
                            occurrence={date}
                            participant={participant}
                          />
                        ))}
                      <AttendanceSheet
                        title={date.eventName}
                        lines={[when, where]}
                        participants={data}
                      />
                    </div>
                  )}
                </Loaded>
              </>
            );
          }}
        </Loaded>
      </SheetBody>
      {occurrence && (
        <SheetFooter>
          <ActionIcon
            variant="default"
            mr="auto"
            aria-label={t('attendance.print')}
            title={t('attendance.print')}
            onClick={() => window.print()}
          >
            <IconPrinter size={18} />
          </ActionIcon>
          {can(editors) &&
            (isActive ? (['cancel', 'move'] as const) : (['restore'] as const)).map((name) => (
              <Button key={name} variant="default" onClick={() => setDialog(name)}>
                {t(`dates.${name}`)}
              </Button>
            ))}
        </SheetFooter>
      )}
      <Suspense>
        {occurrence && location && dialog === 'move' && (
          <MoveDialog occurrence={occurrence} timeZone={location.timeZone} onClose={close} />
        )}
        {occurrence && dialog === 'cancel' && (
          <CancelDialog occurrence={occurrence} onClose={close} />
        )}
        {occurrence && dialog === 'restore' && (
          <RestoreDialog occurrence={occurrence} onClose={close} />
        )}
      </Suspense>
    </Sheet>
  );
}

/** Those with a seat come first, and keep their row when they confirm. */
function rankOf({ status }: Participant): number {
  return isSeated(status) ? 0 : participantStatuses.indexOf(status);
}
