export const messages = {
  title: 'Resources',
  add: 'Add resource',
  new: 'New resource',
  created: 'Resource created successfully',
  updated: 'Resource updated successfully',
  deleted: 'Resource deleted successfully',
  deleteQuestion: 'Delete {{name}}?',
  deleteConsequence: 'Services that need it will be booked without it.',
  emptyTitle: 'No resources yet',
  emptyText: 'A resource is a room, a chair or a machine that services need and must share.',
  nowhere: 'Not in use',
  spare: 'In stock: {{quantity}} {{unit}}',
  missing: '{{quantity}} {{unit}} short of what is in use and in repair',
  savedAtOnce:
    'A resource can be booked only with those it is assigned to. Changes here are saved at once.',
  fields: {
    inUse: 'In use',
    inUseAt: 'In use: {{name}}',
    inRepair: 'In repair',
    inStock: 'In stock',
    total: 'Total',
    employees: 'Employees',
    products: 'Products',
    activeHint: 'Switched off, no booking can take it.',
  },
  sections: {
    quantities: 'Quantities',
    quantitiesHint: 'Bookings can take only those in use at their location.',
    assignments: 'Assignments',
    assignmentsHint:
      'With employees chosen, it can be booked only with them. The till suggests its products beside the services that need it.',
  },
  failed: {
    create: 'Error creating resource',
    update: 'Error updating resource',
    delete: 'Error deleting resource',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    resources: typeof messages;
  }
}
