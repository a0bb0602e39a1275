export const messages = {
  title: 'Employees',
  add: 'Add employee',
  new: 'New employee',
  saved: 'Employee saved',
  deleted: 'Employee deleted',
  deleteQuestion: 'Delete {{name}}?',
  deleteConsequence:
    'They leave the calendar and can no longer sign in. Past appointments keep their name.',
  emptyTitle: 'No employees yet',
  emptyText: 'Everyone you add gets a column in the calendar.',
  notInCalendar: 'Not in calendar',
  notWorking: 'Not working',
  fields: {
    baseLocation: 'Base location',
    color: 'Calendar colour',
    showInCalendar: 'Show in the calendar',
    showHint: 'Switched off, they cannot be booked.',
    activeHint: 'Switched off, they can neither sign in nor be booked.',
    followsLocation: 'Works whenever the base location is open',
  },
  sections: {
    workingHours: 'Working hours',
    specialHours: 'Special hours and days off',
    specialHint: 'They replace the weekly hours on their date.',
  },
  addSpecialHours: 'Add special hours',
  addDayOff: 'Add day off',
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    employees: typeof messages;
  }
}
