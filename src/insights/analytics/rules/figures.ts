import type { Right } from '#core/rights.ts';
import {
  type FigureName,
  type FigureOf,
  figuresOf,
  type Occupancy,
  type Retention,
  type Revenue,
  type Section,
  type Visits,
} from '../schemas.ts';

export type FigureValue = {
  unit: 'money' | 'count' | 'rate';
  value: number | null;
  part?: [number, number];
};

/** What each figure shows, on the screen and in an export. */
export function revenueFigures(sums: Revenue['current']): Record<FigureOf<'revenue'>, FigureValue> {
  return {
    revenue: { unit: 'money', value: sums.revenue },
    averageSale: { unit: 'money', value: sums.averageSale },
    tips: { unit: 'money', value: sums.tips },
    commission: { unit: 'money', value: sums.commission },
  };
}

export function visitFigures(counts: Visits['current']): Record<FigureOf<'visits'>, FigureValue> {
  return {
    visits: { unit: 'count', value: counts.visits },
    cancelled: {
      unit: 'rate',
      value: counts.cancellationRate,
      part: [counts.cancelled, counts.booked],
    },
    noShows: {
      unit: 'rate',
      value: counts.noShowRate,
      part: [counts.noShows, counts.noShows + counts.visits],
    },
    online: { unit: 'rate', value: counts.onlineShare, part: [counts.online, counts.booked] },
  };
}

export function customerFigures(
  counts: Retention['current'],
): Record<FigureOf<'customers'>, FigureValue> {
  return {
    newCustomers: { unit: 'count', value: counts.newCustomers },
    returningCustomers: { unit: 'count', value: counts.returningCustomers },
    rebooked: {
      unit: 'rate',
      value: counts.rebookingRate,
      part: [counts.rebooked, counts.customerVisits],
    },
    lapsed: { unit: 'count', value: counts.lapsed },
  };
}

export function occupancyFigures({
  rate,
}: Occupancy['current']): Record<FigureOf<'occupancy'>, FigureValue> {
  return { occupancy: { unit: 'rate', value: rate } };
}

export function isIn<Name extends Section>(
  section: Name,
  figure: FigureName,
): figure is FigureOf<Name> {
  const names: readonly FigureName[] = figuresOf[section];
  return names.includes(figure);
}

/** Rows name people and records, so each kind takes the right to its own screen as well. */
export function rightsToRows(figure: FigureName): Right[] {
  if (isIn('revenue', figure)) return ['finance.revenue'];
  if (figure === 'occupancy') return ['analytics.open'];
  return ['analytics.open', listsCustomers(figure) ? 'customers.view' : 'calendar.view'];
}

export function listsCustomers(figure: FigureName): boolean {
  return isIn('customers', figure) && figure !== 'rebooked';
}
