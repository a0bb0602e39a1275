export const messages = {
  new: 'Block time',
  edit: 'Blocked time',
  saved: 'Time blocked',
  deleted: 'Block removed',
  deleteQuestion: 'Remove this block?',
  deleteConsequence: {
    this: 'Its time becomes bookable again.',
    remaining: 'It and all its remaining occasions become bookable again.',
  },
  type: {
    break: 'Break',
    meeting: 'Meeting',
    leave: 'Leave',
    other: 'Other',
  },
  fields: {
    type: 'Type',
    employee: 'Employee',
    date: 'First day',
    time: 'From',
    endDate: 'Last day',
    endTime: 'Until',
    name: 'Title (optional)',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    blocks: typeof messages;
  }
}
