export const messages = {
  title: 'Reviews',
  verified: 'Only customers who have visited can write one. We read each before it is shown.',
  none: 'There are no reviews yet.',
  stars: '{{rating}} out of 5',
  average_one: '{{average}} from {{count}} review',
  average_other: '{{average}} from {{count}} reviews',
  anonymous: 'A customer',
  ourReply: 'Our reply: {{reply}}',
  more: 'Show more',
  write: {
    title: 'How was your visit?',
    rating: 'Rating',
    comment: 'Tell us more (optional)',
    name: 'Name to show (optional)',
    nameHint: 'Your review may be shown on this page. Only we see who wrote it.',
    submit: 'Send review',
    thanks: 'Thank you',
    moderated: 'We read every review before it is shown.',
  },
  statuses: {
    pending: 'New',
    published: 'Published',
    hidden: 'Hidden',
  },
  moderation: {
    description: 'What customers wrote after their visits. Nothing is public until you publish it.',
    off: '“Show reviews” is off in the company’s settings, so the booking page has no list of reviews.',
    none: 'No reviews here',
    noneText:
      'Customers write them from their booking’s link or their account, once a visit is completed.',
    shownAs: 'shown as “{{name}}”',
    private: 'Kept private by its event or period',
    publish: 'Publish',
    hide: 'Hide',
    reply: 'Reply',
    replyLabel: 'Your public reply',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    reviews: typeof messages;
  }
}
