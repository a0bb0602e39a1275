export const messages = {
  title: 'Tasks',
  one: 'Task',
  mine: 'My tasks',
  all: 'All tasks',
  more_one: '{{count}} more',
  more_other: '{{count}} more',
  add: 'Add task',
  new: 'New task',
  saved: 'Task saved',
  deleted: 'Task deleted',
  completed: 'Task completed',
  reopened: 'Task reopened',
  deleteQuestion: 'Delete {{name}}?',
  deleteConsequence: 'It is removed for everyone, for good.',
  emptyTitle: 'No tasks here',
  emptyText: 'Note what needs doing, for yourself or a colleague, or try other filters.',
  nothingToDo: 'Nothing is waiting for you.',
  noDueDate: 'None',
  overdueSince: 'Overdue: {{date}}',
  createdBy: 'Created by {{name}}',
  check: 'Done: {{title}}',
  fields: {
    title: 'Title',
    description: 'Details',
    assignee: 'Assigned to',
    creator: 'Created by',
    dueDate: 'Due',
    priority: 'Priority',
    flagged: 'Flagged',
    flaggedHint: 'It counts as urgent until it is done.',
    done: 'Done',
  },
  priorities: {
    low: 'Low',
    medium: 'Medium',
    high: 'High',
    urgent: 'Urgent',
  },
  whose: {
    all: 'All tasks',
    assignedToMe: 'Assigned to me',
    createdByMe: 'Created by me',
  },
  show: {
    pending: 'Pending',
    urgent: 'Urgent',
    overdue: 'Overdue',
    upcoming: 'Due in 7 days',
    completed: 'Completed',
    all: 'Any status',
  },
  sorts: {
    priority: 'By priority',
    dueDate: 'By due date',
    title: 'By title',
    createdAt: 'Newest first',
  },
  filters: {
    whose: 'Whose tasks',
    show: 'Status',
    priority: 'Filter by priority',
    anyPriority: 'Any priority',
    sort: 'Order',
    dueDateFrom: 'Due from',
    dueDateTo: 'Due until',
  },
  notices: {
    assigned: '{{name}} assigned you a task: {{title}}',
    completed: '{{name}} completed a task: {{title}}',
    reopened: '{{name}} reopened your task: {{title}}',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    tasks: typeof messages;
  }
}
