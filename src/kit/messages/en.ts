export const messages = {
  save: 'Save',
  cancel: 'Cancel',
  export: 'Export',
  downloadFailed: 'Download failed',
  close: 'Close',
  delete: 'Delete',
  back: 'Back',
  retry: 'Try again',
  language: 'Language',
  loadFailed: 'This could not be loaded',
  inactive: 'Inactive',
  image: {
    upload: 'Upload image',
    rotate: 'Rotate',
    remove: 'Remove image',
  },
  fields: {
    name: 'Name',
    email: 'Email',
    phone: 'Phone',
    notes: 'Notes',
    active: 'Active',
  },
  units: {
    minutes: 'min',
    days: 'days',
  },
  connection: {
    label: 'Live updates: {{state}}',
    connecting: 'Connecting',
    connected: 'Connected',
    reconnecting: 'Reconnecting',
    disconnected: 'Disconnected',
  },
  list: {
    search: 'Search',
    noMatch: 'Nothing matches',
    range: '{{from}}–{{to}} of {{total}}',
    rowsPerPage: 'Rows per page',
    previous: 'Previous',
    next: 'Next',
  },
  form: {
    discardTitle: 'Discard your changes?',
    discardText: 'What you typed has not been saved.',
    discard: 'Discard',
    keepEditing: 'Keep editing',
    showPassword: 'Show or hide the password',
    clear: 'Clear',
    widerView: 'Show a longer period',
  },
  hours: {
    start: '{{day}}: from',
    end: '{{day}}: until',
    place: '{{day}}: location',
    date: 'Date: {{day}}',
    addPeriod: '{{day}}: add a period',
    removePeriod: '{{day}}: remove this period',
    removeDate: 'Remove {{day}}',
    copy: '{{day}}: copy to the other ticked days',
    dayOff: 'Day off',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    kit: typeof messages;
  }
}
