export const messages = {
  open: 'AI assistant',
  error: 'AI assistant error: {{error}}',
  missing: {
    notConfiguredTitle: 'No AI model has been set up',
    notConfigured:
      'Whoever runs this installation can connect Anthropic or any OpenAI-compatible server, a local one included, with the settings DAYBOOK_AI_PROVIDER, DAYBOOK_AI_MODEL, DAYBOOK_AI_URL and DAYBOOK_AI_KEY. Everything can be done by hand without it.',
    notSubscribedTitle: 'The subscription does not include the AI assistant',
    notSubscribed: 'Everything can be done by hand without it.',
    subscribe: 'Open the subscription',
  },
  privacy: 'The model gets this text and your company’s name. Leave customers’ data out of it.',
  working: 'The assistant is working. This can take a minute.',
  stop: 'Stop',
  action: 'What to do',
  noPrompt: 'Tell the assistant what you need first.',
  noLanguage: 'Choose a language first.',
  nothing:
    'There is no data to proceed with: the assistant found nothing in this text. Add some detail.',
  draft: 'Make drafts',
  replaceDrafts: 'Replace the drafts',
  drafts: 'Drafts',
  byHand: 'You can also enter several here at once.',
  proposal: 'Proposal',
  use: 'Use this',
  remove: 'Remove {{name}}',
  fields: {
    name: 'Name',
    category: 'Category',
    durationMinutes: 'Duration',
    minutes: 'min',
    price: 'Price',
    maxCustomer: 'Places',
    occasions: 'Occasions',
    description: 'Description',
    locations: 'Locations',
    employees: 'Who offers them',
  },
  services: {
    title: 'Service assistant',
    prompt: 'Describe your services, or paste your price list',
    example: 'Women’s cut, 45 minutes, 38\nRoot colour, an hour and a half, 55',
    review: 'Check each line. Nothing is saved until you say so.',
    row: 'Service {{number}}',
    add: 'Add a service',
    save: 'Save the services',
    saved_one: '{{count}} service created',
    saved_other: '{{count}} services created',
  },
  events: {
    title: 'Event assistant',
    prompt: 'Describe your classes and courses, or paste your timetable',
    example:
      'Morning yoga, an hour, 12 people, 15 each\nA beginners’ course of six evenings for 90',
    review:
      'Check each line. A price of 0 is free, and 0 places is no limit. Give them dates after saving.',
    row: 'Event {{number}}',
    add: 'Add an event',
    save: 'Save the events',
    saved_one: '{{count}} event created',
    saved_other: '{{count}} events created',
  },
  text: {
    open: 'AI',
    title: 'AI text help',
    actions: { write: 'Write', improve: 'Improve', shorten: 'Shorten', translate: 'Translate' },
    ask: {
      write: 'Write it',
      improve: 'Improve it',
      shorten: 'Shorten it',
      translate: 'Translate it',
    },
    prompt: 'What should it say?',
    privateHint: 'The message itself is not shown to the model.',
    into: 'Into',
    intoHint: 'The company’s languages. More can be added in its settings.',
    translated: 'The translation is in the form, under {{language}}',
  },
  template: {
    title: 'AI generator',
    prompt: 'What should the message say, and in what tone?',
    example: 'Warm and short. Ask them to come five minutes early.',
    translate: 'Translate from {{language}}',
    languages: 'Languages',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    assistants: typeof messages;
  }
}
