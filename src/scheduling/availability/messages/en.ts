export const messages = {
  override: {
    overbook: 'Book it anyway',
    pastVisit: 'Record it as a past visit',
    allowCustomerClash: 'Keep both',
  },
  reach: {
    label: 'This is part of a series. Apply to:',
    this: 'This occasion only',
    remaining: 'This and all remaining occasions',
  },
  series: {
    repeat: 'Repeat',
    none: 'Does not repeat',
    day: 'Daily',
    week: 'Weekly',
    month: 'Monthly',
    every: 'Every',
    count: 'Occasions',
    units: {
      day: 'days',
      week: 'weeks',
      month: 'months',
    },
    hint: 'Move or skip any date before saving.',
    free: 'Free',
    date: 'Date of occasion {{number}}',
    time: 'Time of occasion {{number}}',
    skip: 'Skip {{day}}',
  },
  problem: {
    past: 'In the past',
    taken: 'Taken',
    outsideHours: 'Outside hours',
    resource: 'Resource in use',
    period: 'Booking period',
    places: 'No place',
    unassigned: 'Resource of others',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    availability: typeof messages;
  }
}
