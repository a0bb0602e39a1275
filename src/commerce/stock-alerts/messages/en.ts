export const messages = {
  acknowledge: 'Acknowledge',
  acknowledgeQuestion: 'Acknowledge this alert?',
  acknowledgeConsequence: 'It is dismissed for everyone, and this cannot be undone.',
  snooze: 'Snooze',
  snoozeFor_one: 'For {{count}} day',
  snoozeFor_other: 'For {{count}} days',
  snoozedUntil: 'Snoozed until {{time}}',
  emptyTitle: 'No alerts here',
  emptyText: 'An alert is raised when stock runs low, runs out, piles up or is about to expire.',
  counts: '{{active}} active, {{critical}} critical',
  held: 'In stock: {{quantity}}',
  maximum: 'max. {{quantity}}',
  types: {
    out_of_stock: 'Out of stock',
    low_stock: 'Low stock',
    expired: 'Expired',
    expiry_warning: 'Expires soon',
    overstock: 'Overstock',
  },
  priorities: {
    critical: 'Critical',
    high: 'High',
    medium: 'Medium',
    low: 'Low',
  },
  statuses: {
    active: 'Active',
    snoozed: 'Snoozed',
    acknowledged: 'Acknowledged',
  },
  notices: {
    out_of_stock: '{{product}} is out of stock at {{location}}',
    expired: 'A batch of {{product}} has expired at {{location}}',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    'stock-alerts': typeof messages;
  }
}
