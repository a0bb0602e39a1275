export const messages = {
  title: 'Email templates',
  description: 'Texts to start a message or a campaign from.',
  add: 'New template',
  emptyTitle: 'No email templates yet',
  emptyText: 'Keep the answers that you write again and again.',
  saved: 'Template saved',
  deleted: 'Template deleted',
  deleteQuestion: 'Delete {{name}}?',
  deleteText: 'Messages and campaigns that were made from it stay as they are.',
  use: 'Template',
  fields: { category: 'Category', subject: 'Subject', content: 'Text' },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    'mail-templates': typeof messages;
  }
}
