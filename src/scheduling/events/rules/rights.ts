// Dates and participants are reached from the calendar and from the events screen, so either right will do.
export const creators = ['calendar.create', 'events.edit'] as const;
export const editors = ['calendar.edit', 'events.edit'] as const;
