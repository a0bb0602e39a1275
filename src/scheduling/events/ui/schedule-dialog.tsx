import { Select, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { idSchema } from '#core/schemas.ts';
import { api, client, newIdempotencyKey } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { SearchSelect } from '#kit/form/region-selects.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { LoadFailure } from '#kit/page/loaded.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { LocationOption } from '#organisation/locations/schemas.ts';
import { useOverrides } from '#scheduling/availability/ui/overrides.tsx';
import {
  noSeries,
  seriesDates,
  SeriesEditor,
  seriesFormSchema,
  type SeriesValue,
} from '#scheduling/availability/ui/series-editor.tsx';
import { type ClickedSlot, instantAt, timeOf } from '#scheduling/availability/ui/slot.ts';
import { useStaff } from '#scheduling/availability/ui/use-staff.ts';
import type { NewOccurrences, Occurrence } from '../schemas.ts';
import { type When, WhenFields, whenSchema } from './when-fields.tsx';

type Values = When & { eventId: string; locationId: string; series: SeriesValue };
const formSchema = whenSchema.extend({ eventId: idSchema, series: seriesFormSchema });

type Props = {
  location: LocationOption;
  /** Other locations that may be chosen instead. */
  choices?: LocationOption[];
  slot: ClickedSlot;
  eventId?: string;
  tabs?: ReactNode;
  onSaved?: (first: Occurrence) => void;
  onClose: () => void;
};

/** Puts a class on the calendar, once or repeating, or all the dates of a course. */
export function ScheduleDialog({
  location,
  choices = [],
  slot,
  tabs,
  onSaved,
  onClose,
  ...preset
}: Props): ReactNode {
  const { t } = useTranslation('events');
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [openedAt] = useState(() => new Date());
  const overrides = useOverrides();
  const staff = useStaff(location.id);
  const { user } = useSession();
  const usual = staff.find(({ id }) => id === user.id) ?? staff[0];
  const lookup = useQuery(api.events.lookup.queryOptions());
  const form = useSchemaForm<Values, { data: Occurrence[] }>({
    schema: formSchema,
    values: {
      eventId: preset.eventId ?? '',
      locationId: location.id,
      employeeId: slot.employeeId ?? usual?.id ?? '',
      date: slot.date,
      time: timeOf(slot, location.timeZone, openedAt),
      series: noSeries,
    },
    save: (values): Promise<{ data: Occurrence[] }> =>
      client.occurrences.create(
        { ...request, ...overrides.confirmedFor(values) },
        { context: { idempotencyKey } },
      ),
    onSaved({ data: [first] }) {
      toastSaved(t('dates.saved'));
      if (first) onSaved?.(first);
      onClose();
    },
  });

  const { eventId, locationId, employeeId, date, time, series }: Values = form.values;
  const { timeZone } = choices.find(({ id }) => id === locationId) ?? location;
  const events = lookup.data?.data.filter(
    ({ active, locationIds }) => active && locationIds.includes(locationId),
  );
  const event = events?.find(({ id }) => id === eventId);
  const fixedCount = event?.multiItems ? event.countNr : undefined;
  const start = instantAt(timeZone, date, time);
  const dates = seriesDates(series, timeZone, start, fixedCount);
  const starts = (dates.length > 0 ? dates : [{ start }]).map((entry) => entry.start ?? '');
  const request: NewOccurrences = { eventId, locationId, employeeId, starts };
  const preview = useQuery(
    api.occurrences.preview.queryOptions({
      input: request,
      enabled: dates.length > 0 && [...starts, eventId, employeeId].every(Boolean),
      gcTime: 0,
    }),
  );

  return (
    <FormSheet
      kind="dialog"
      form={form}
      tabs={tabs}
      title={t('dates.new')}
      remedy={overrides.remedy(form)}
      onClose={onClose}
    >
      {lookup.error && <LoadFailure error={lookup.error} onRetry={lookup.refetch} />}
      {events?.length === 0 && <Text size="sm">{t('dates.noEvents')}</Text>}
      {choices.length > 1 && (
        <Select
          label={t('dates.location')}
          data={choices.map(({ id, name }) => ({ value: id, label: name }))}
          value={locationId}
          onChange={(id) => id && form.setValues({ locationId: id, employeeId: '' })}
        />
      )}
      <WhenFields form={form} locationId={locationId}>
        <SearchSelect
          required
          label={t('dates.event')}
          data={(events ?? []).map(({ id, name }) => ({ value: id, label: name }))}
          {...form.field('eventId')}
        />
      </WhenFields>
      <SeriesEditor form={form} dates={dates} fixedCount={fixedCount} preview={preview} />
    </FormSheet>
  );
}
