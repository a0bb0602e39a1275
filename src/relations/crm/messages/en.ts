export const messages = {
  notices: {
    lead: 'The lead {{name}} was assigned to you',
    opportunity: 'The opportunity {{name}} was assigned to you',
    activity: 'The activity “{{name}}” was assigned to you',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    crm: typeof messages;
  }
}
