import { Select, SimpleGrid, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { dateSchema } from '#core/schemas.ts';
import { minuteOfDay, minutesPerDay, wallTimeOf } from '#core/time/dates.ts';
import { wallTimeSchema } from '#core/time/hours.ts';
import { api, client, newIdempotencyKey } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { SearchSelect } from '#kit/form/region-selects.tsx';
import { WallTimeInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { LocationOption } from '#organisation/locations/schemas.ts';
import { useOverrides } from '#scheduling/availability/ui/overrides.tsx';
import { type Reach, ReachField } from '#scheduling/availability/ui/reach.tsx';
import {
  noSeries,
  seriesDates,
  SeriesEditor,
  seriesFormSchema,
  type SeriesValue,
} from '#scheduling/availability/ui/series-editor.tsx';
import { type ClickedSlot, instantAt, timeOf } from '#scheduling/availability/ui/slot.ts';
import { useStaff } from '#scheduling/availability/ui/use-staff.ts';
import { type Block, blockTypes, type NewBlock, newBlockSchema } from '../schemas.ts';

type Values = Pick<Block, 'employeeId' | 'type' | 'name'> & {
  date: string;
  time: string;
  endDate: string;
  endTime: string;
  series: SeriesValue;
  reach: Reach;
};

const formSchema = newBlockSchema.pick({ employeeId: true, type: true, name: true }).extend({
  date: dateSchema,
  time: wallTimeSchema,
  endDate: dateSchema,
  endTime: wallTimeSchema,
  series: seriesFormSchema,
});

type Props = { location: LocationOption; tabs?: ReactNode; onClose: () => void } & (
  | { slot: ClickedSlot; block?: undefined }
  | { block: Block; slot?: undefined }
);

/** A break, a meeting or leave: new, or opened from the calendar. */
export function BlockDialog({
  location: { id: locationId, timeZone },
  slot,
  block,
  tabs,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation('blocks');
  const { can } = useSession();
  const staff = useStaff(locationId);
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [openedAt] = useState(() => new Date());
  const [openedVersion] = useState(block?.version);
  const overrides = useOverrides();
  const form = useSchemaForm<Values, unknown>({
    schema: formSchema,
    values: {
      ...(block ? storedValues(block) : newValues(slot, timeZone, openedAt)),
      series: noSeries,
      reach: 'this',
    },
    save(values): Promise<unknown> {
      const confirmed = { ...request, ...overrides.confirmedFor(values) };
      const context = { idempotencyKey };
      if (block)
        return client.blocks.update({
          ...confirmed,
          id: block.id,
          reach: values.reach,
          version: form.failure?.is('STALE_RECORD') ? block.version : openedVersion,
        });
      return starts.length > 0
        ? client.blocks.createSeries({ ...confirmed, starts }, { context })
        : client.blocks.create(confirmed, { context });
    },
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });

  const { employeeId, type, name, date, time, endDate, endTime, series, reach }: Values =
    form.values;
  const start = instantAt(timeZone, date, time);
  const request: NewBlock = {
    locationId,
    employeeId,
    type,
    name,
    start: start ?? '',
    end: instantAt(timeZone, endDate, endTime) ?? '',
  };
  const dates = block ? [] : seriesDates(series, timeZone, start);
  const starts: string[] = dates.map((entry) => entry.start ?? '');
  const preview = useQuery(
    api.blocks.previewSeries.queryOptions({
      input: { ...request, name: null, starts },
      enabled: starts.length > 0 && [...starts, employeeId, request.end].every(Boolean),
      gcTime: 0,
    }),
  );

  return (
    <FormSheet
      kind="dialog"
      form={form}
      tabs={tabs}
      title={t(block ? 'edit' : 'new')}
      remedy={overrides.remedy(form)}
      readOnly={block && !can('calendar.edit')}
      onClose={onClose}
      deletion={
        block &&
        can('calendar.edit') && {
          question: t('deleteQuestion'),
          consequence: t(`deleteConsequence.${reach}`),
          done: t('deleted'),
          run: () => client.blocks.delete({ id: block.id, reach }),
        }
      }
    >
      <SimpleGrid cols={2}>
        <Select
          label={t('fields.type')}
          data={blockTypes.map((value) => ({ value, label: t(`type.${value}`) }))}
          {...form.field('type')}
        />
        <SearchSelect
          required
          label={t('fields.employee')}
          data={staff.map((employee) => ({ value: employee.id, label: employee.name }))}
          {...form.field('employeeId')}
        />
        <DateField
          label={t('fields.date')}
          {...form.field('date')}
          onChange={(next) =>
            next &&
            form.setValues({
              date: next,
              endDate: endDate === date || endDate < next ? next : endDate,
            })
          }
        />
        <WallTimeInput label={t('fields.time')} {...form.field('time')} />
        <DateField label={t('fields.endDate')} minDate={date} {...form.field('endDate')} />
        <WallTimeInput
          isEnd
          label={t('fields.endTime')}
          {...form.field('endTime')}
          error={form.errorAt('endTime') ?? form.failure?.fields.end}
        />
      </SimpleGrid>
      <TextInput data-autofocus label={t('fields.name')} {...form.field('name')} />
      {!block && <SeriesEditor form={form} dates={dates} preview={preview} />}
      {block?.seriesId && <ReachField form={form} />}
    </FormSheet>
  );
}

function storedValues({
  employeeId,
  type,
  name,
  start,
  end,
}: Block): Omit<Values, 'series' | 'reach'> {
  return {
    employeeId,
    type,
    name,
    date: start.slice(0, 10),
    time: start.slice(11, 16),
    endDate: end.slice(0, 10),
    endTime: end.slice(11, 16),
  };
}

function newValues(
  slot: ClickedSlot,
  timeZone: string,
  openedAt: Date,
): Omit<Values, 'series' | 'reach'> {
  const time = timeOf(slot, timeZone, openedAt);
  return {
    employeeId: slot.employeeId ?? '',
    type: 'break',
    name: null,
    date: slot.date,
    time,
    endDate: slot.date,
    endTime: wallTimeOf(Math.min(minuteOfDay(time) + 30, minutesPerDay)),
  };
}
