import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { durationSchema } from '#catalogue/services/schemas.ts';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { reachSchema } from '#scheduling/availability/schemas.ts';
import { useOverrides } from '#scheduling/availability/ui/overrides.tsx';
import { type Reach, ReachField } from '#scheduling/availability/ui/reach.tsx';
import { instantAt } from '#scheduling/availability/ui/slot.ts';
import type { Occurrence } from '../schemas.ts';
import { type When, WhenFields, whenSchema } from './when-fields.tsx';

type Props = { occurrence: Occurrence; onClose: () => void };

const moveSchema = whenSchema.extend({ durationMinutes: durationSchema });
const reachFormSchema = z.object({ reach: reachSchema });

export function MoveDialog({
  occurrence,
  timeZone,
  onClose,
}: Props & { timeZone: string }): ReactNode {
  const { t } = useTranslation(['events', 'kit']);
  const { id, start, employeeId, durationMinutes, version } = occurrence;
  const [openedVersion] = useState(version);
  const overrides = useOverrides();
  const form = useSchemaForm<When & { durationMinutes: number; reach: Reach }, unknown>({
    schema: moveSchema,
    values: {
      employeeId,
      durationMinutes,
      date: start.slice(0, 10),
      time: start.slice(11, 16),
      reach: 'this',
    },
    save(values): Promise<unknown> {
      const { date, time, ...changes } = values;
      return client.occurrences.update({
        ...changes,
        ...overrides.confirmedFor(values),
        id,
        start: instantAt(timeZone, date, time),
        version: form.failure?.is('STALE_RECORD') ? version : openedVersion,
      });
    },
    onSaved() {
      toastSaved(t('dates.moved'));
      onClose();
    },
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('dates.move')}
      remedy={overrides.remedy(form)}
      onClose={onClose}
    >
      <WhenFields form={form} locationId={occurrence.locationId}>
        <QuantityInput
          unit={t('kit:units.minutes')}
          label={t('fields.duration')}
          {...form.field('durationMinutes')}
        />
      </WhenFields>
      {occurrence.seriesId && <ReachField form={form} />}
    </FormSheet>
  );
}

export function CancelDialog({
  occurrence: { id, eventName, seriesId },
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation('events');
  const form = useSchemaForm<{ reach: Reach }, unknown>({
    schema: reachFormSchema,
    values: { reach: 'this' },
    save: ({ reach }) => client.occurrences.cancel({ id, reach }),
    onSaved: onClose,
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('dates.cancelQuestion', { name: eventName })}
      submitLabel={t('dates.cancel')}
      keepLabel={t('dates.keep')}
      onClose={onClose}
    >
      {seriesId && <ReachField form={form} />}
      <Text size="sm">{t(`dates.cancelText.${form.values.reach}`)}</Text>
    </FormSheet>
  );
}

export function RestoreDialog({
  occurrence: { id, eventName, seriesId },
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation('events');
  const overrides = useOverrides();
  const form = useSchemaForm<{ reach: Reach }, unknown>({
    schema: reachFormSchema,
    values: { reach: 'this' },
    save: (values) =>
      client.occurrences.restore({ id, ...values, ...overrides.confirmedFor(values) }),
    onSaved() {
      toastSaved(t('dates.saved'));
      onClose();
    },
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('dates.restoreQuestion', { name: eventName })}
      submitLabel={t('dates.restore')}
      remedy={overrides.remedy(form)}
      onClose={onClose}
    >
      {seriesId && <ReachField form={form} />}
      <Text size="sm">{t('dates.restoreText')}</Text>
    </FormSheet>
  );
}
