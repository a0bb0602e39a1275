import type { DatePeriod } from '#core/time/periods.ts';
import type { AnalyticsQuery, RowsQuery } from '../schemas.ts';

/** Which rows to show. With dates of its own, it is one column of the chart. */
export type Opened = Pick<
  RowsQuery,
  'figure' | 'serviceId' | 'productId' | 'employeeId' | 'unassigned'
> &
  Partial<DatePeriod> & { name?: string };

/** What the page gives each of its sections. */
export type View = {
  query: AnalyticsQuery & { currency: string };
  /** Nothing for someone who may not see those rows. */
  opener: (opened: Opened) => (() => void) | undefined;
};
