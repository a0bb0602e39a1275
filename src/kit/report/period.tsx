import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { dateSchema } from '#core/schemas.ts';
import { type DatePeriod, namedPeriod, type PeriodName, periodNames } from '#core/time/periods.ts';
import { DateField } from '../form/date-field.tsx';
import { type SetUrlState, useUrlState } from '../page/use-url-state.ts';

const choices = [...periodNames, 'custom'] as const;

const stateSchema = z.object({
  period: z.enum(choices).optional().catch(undefined),
  from: dateSchema.optional().catch(undefined),
  to: dateSchema.optional().catch(undefined),
});

type Chosen = {
  name: (typeof choices)[number];
  dates: DatePeriod;
  set: SetUrlState<z.infer<typeof stateSchema>>;
};

/** The period of a report, kept in the address. */
export function usePeriod(today: string, usual: PeriodName): Chosen {
  const [{ period: name = usual, from = today, to = today }, set] = useUrlState(stateSchema);
  const custom = { from, to: to < from ? from : to };
  return { name, dates: name === 'custom' ? custom : namedPeriod(name, today), set };
}

export function PeriodPicker({ name, dates, set }: Chosen): ReactNode {
  const { t } = useTranslation('report');
  return (
    <>
      <Select
        aria-label={t('period')}
        w={184}
        value={name}
        data={choices.map((value) => ({ value, label: t(`periods.${value}`) }))}
        onChange={(value) => {
          const period = choices.find((each) => each === value);
          set({ period, ...(period === 'custom' ? dates : { from: undefined, to: undefined }) });
        }}
      />
      {name === 'custom' &&
        (['from', 'to'] as const).map((end) => (
          <DateField
            key={end}
            w={150}
            aria-label={t(end)}
            value={dates[end]}
            minDate={end === 'to' ? dates.from : undefined}
            onChange={(date) => set({ [end]: date ?? undefined })}
          />
        ))}
    </>
  );
}
