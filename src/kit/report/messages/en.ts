export const messages = {
  period: 'Period',
  from: 'From',
  to: 'Until',
  periods: {
    today: 'Today',
    last7: 'Last 7 days',
    last30: 'Last 30 days',
    last90: 'Last 90 days',
    thisMonth: 'This month',
    lastMonth: 'Last month',
    thisYear: 'This year',
    lastYear: 'Last year',
    custom: 'Other dates',
  },
  definition: 'How it is counted: {{label}}',
  nothing: 'Nothing in this period.',
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    report: typeof messages;
  }
}
