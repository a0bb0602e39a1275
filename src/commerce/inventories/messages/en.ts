export const messages = {
  new: 'New inventory',
  defaultName: 'Inventory, {{date}}',
  create: 'Create',
  emptyTitle: 'No inventories yet',
  emptyText:
    'Count what is on the shelves, and correct the stock where it differs. You can keep selling meanwhile.',
  includeZeroStock: 'Include products with no stock',
  draftText: 'Starting lists the products to count at {{location}}.',
  start: 'Start counting',
  cancel: 'Cancel inventory',
  cancelQuestion: 'Cancel {{name}}?',
  cancelConsequence: 'Stock stays as it is, and the count cannot be continued.',
  keep: 'Keep it',
  complete: 'Complete',
  completeTitle: 'Complete the inventory',
  completed: 'Inventory completed',
  applyAdjustments: 'Adjust stock to the count',
  applyHint:
    'Sales made since a product was counted are allowed for. Switched off, the count is only kept as a record.',
  uncounted_one: '{{count}} product was not counted, and stays as it is.',
  uncounted_other: '{{count}} products were not counted, and stay as they are.',
  applied: 'Stock was adjusted to this count.',
  notApplied: 'Stock was not adjusted.',
  progress: 'Counted',
  progressText: '{{counted}} of {{total}} counted',
  varianceTotal: 'Variance at cost: {{value}}',
  scan: 'Scan a barcode, or search',
  notScanned: '{{barcode}} was not counted.',
  doubtful: 'Stock moved while you scanned. Take the count back and count again.',
  scanned: '{{name}}: {{quantity}}',
  addProduct: 'Found something that is not listed?',
  system: 'Expected: {{quantity}}',
  counted: 'Counted: {{name}}',
  asExpected: 'As expected: {{name}}',
  uncount: 'Take back the count: {{name}}',
  note: 'Note: {{name}}',
  matches: 'Matches',
  showMore: 'Show more',
  views: {
    all: 'All',
    open: 'To count',
    variance: 'Differences',
  },
  statuses: {
    draft: 'Draft',
    in_progress: 'In progress',
    completed: 'Completed',
    cancelled: 'Cancelled',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    inventories: typeof messages;
  }
}
