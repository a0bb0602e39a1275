import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { dateSchema, idSchema } from '#core/schemas.ts';
import { wallTimeSchema } from '#core/time/hours.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { SearchSelect } from '#kit/form/region-selects.tsx';
import { WallTimeInput } from '#kit/form/typed-inputs.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import { useStaff } from '#scheduling/availability/ui/use-staff.ts';

export const whenSchema = z.object({
  employeeId: idSchema,
  date: dateSchema,
  time: wallTimeSchema,
});
export type When = z.infer<typeof whenSchema>;

/** Who leads a date, and when. `children` come first in the same grid. */
export function WhenFields({
  form,
  locationId,
  children,
}: {
  form: FormControls;
  locationId: string;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation('events');
  const staff = useStaff(locationId);
  return (
    <SimpleGrid cols={2}>
      {children}
      <SearchSelect
        required
        label={t('dates.employee')}
        data={staff.map(({ id, name }) => ({ value: id, label: name }))}
        {...form.field('employeeId')}
      />
      <DateField label={t('dates.date')} {...form.field('date')} />
      <WallTimeInput label={t('dates.time')} {...form.field('time')} />
    </SimpleGrid>
  );
}
