export const messages = {
  title: 'Templates',
  description: 'The words of what your customers are sent.',
  add: 'Add template',
  new: 'New template',
  created: 'Template created successfully',
  updated: 'Template updated successfully',
  deleted: 'Template deleted successfully',
  deleteQuestion: 'Delete {{name}}?',
  deleteConsequence:
    'Another active template of its type takes its place. If there is none, that message is no longer sent.',
  emptyTitle: 'No templates',
  emptyText: 'Without a template, customers are sent nothing.',
  fields: {
    templateType: 'Template type',
    messageType: 'Message type',
    deviceType: 'Sent as',
    languages: 'Languages',
    subject: 'Subject',
    email: 'Email text',
    sms: 'SMS text',
    gsm7: 'Convert to GSM-7',
    gsm7Hint: 'Simplifies some accents, so that a segment holds 160 characters and not 70.',
  },
  templateTypes: {
    custom: 'Custom',
    registration: 'Registration',
  },
  deviceTypes: {
    both: 'Email and SMS',
    email: 'Email only',
    sms: 'SMS only',
  },
  keyword: 'Keyword',
  keywordForSubject: 'Insert a keyword in the subject',
  keywordForSms: 'Insert a keyword in the SMS',
  unknownKeywords: 'Unknown keywords: {{names}}',
  preview: 'Preview',
  encodings: {
    gsm7: 'GSM-7',
    ucs2: 'UCS-2',
  },
  characters_one: '{{count}} character',
  characters_other: '{{count}} characters',
  billedBySegment: 'each segment costs one SMS',
  test: {
    send: 'Send a test',
    submit: 'Send',
    queued: 'A test is on its way to {{address}}',
    smsQueued: 'The test SMS is queued',
  },
  keywords: {
    customerName: 'Customer’s name',
    companyName: 'Company’s name',
    companyPhone: 'Company’s phone',
    bookingLink: 'Booking page',
    serviceName: 'Service or event',
    employeeName: 'Employee',
    date: 'Date',
    time: 'Time',
    dates: 'Every date, with its time',
    price: 'Price',
    locationName: 'Location',
    locationAddress: 'Location’s address',
    locationPhone: 'Location’s phone',
    manageLink: 'Link to view or cancel',
    cancellationReason: 'Reason for cancelling',
    offerLink: 'Link to the offer',
    offerExpires: 'End of the offer',
    orderNumber: 'Order number',
    orderStatus: 'Order’s status',
    orderTotal: 'Order’s total',
    orderLink: 'Link to the order',
    paidAhead: 'Deposit paid, if any',
  },
  samples: {
    customerName: 'Emma Wilson',
    serviceName: 'Haircut',
    employeeName: 'Anna Taylor',
    locationName: 'Downtown',
    locationAddress: '1052 Budapest, Market Street 12',
    cancellationReason: 'The stylist is ill',
    orderStatus: 'Ready for pick-up',
    paidAhead: 'Deposit paid: €10.00',
  },
  defaults: {
    created: {
      name: 'Confirmation',
      subject: 'Your booking at {{companyName}}: {{date}}, {{time}}',
      email:
        '<p>Dear {{customerName}},</p><p>Thank you for booking. We look forward to seeing you.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}<br>{{paidAhead}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: you are booked for {{serviceName}} on {{dates}}.',
    },
    updating: {
      name: 'Change',
      subject: 'Your booking at {{companyName}} has changed: {{date}}, {{time}}',
      email:
        '<p>Dear {{customerName}},</p><p>Your booking has changed. This is how it stands now.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: your booking has changed to {{serviceName}} with {{employeeName}} on {{dates}}.',
    },
    cancelled: {
      name: 'Cancellation',
      subject: 'Cancelled: your booking at {{companyName}} on {{date}}',
      email:
        '<p>Dear {{customerName}},</p><p>This booking is cancelled.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>You can choose another time at {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: {{serviceName}} on {{dates}} is cancelled.',
    },
    completed: {
      name: 'Thank you',
      subject: 'Thank you for visiting {{companyName}}',
      email:
        '<p>Dear {{customerName}},</p><p>Thank you for your visit. We hope to see you again.</p><p>Book your next time at {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: 'Thank you for visiting {{companyName}}. We hope to see you again.',
    },
    deleted: {
      name: 'Removed booking',
      subject: 'Your booking at {{companyName}} on {{date}} was removed',
      email:
        '<p>Dear {{customerName}},</p><p>We have taken this booking out of our calendar. If you did not expect that, please contact us.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: your booking on {{dates}} was removed.',
    },
    today: {
      name: 'Reminder',
      subject: 'Reminder: {{serviceName}} on {{date}} at {{time}}',
      email:
        '<p>Dear {{customerName}},</p><p>We look forward to seeing you soon.</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: 'Reminder from {{companyName}}: {{serviceName}} on {{date}} at {{time}}, {{locationAddress}}',
    },
    waitingListJoined: {
      name: 'Waiting list',
      subject: 'You are on the waiting list for {{serviceName}}',
      email:
        '<p>Dear {{customerName}},</p><p>It is full at the moment, so you are on the waiting list. We will write as soon as you have a place.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: you are on the waiting list for {{serviceName}} on {{dates}}.',
    },
    waitingListPromoted: {
      name: 'A place is free',
      subject: 'You have a place: {{serviceName}} on {{date}}',
      email:
        '<p>Dear {{customerName}},</p><p>A place has become free, and it is yours. If you cannot come, please tell us.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: you now have a place at {{serviceName}} on {{dates}}.',
    },
    waitingListOffer: {
      name: 'Offer of a free time',
      subject: 'A time is free at {{companyName}}: {{date}}, {{time}}',
      email:
        '<p>Dear {{customerName}},</p><p>A time that you were waiting for has become free. The offer stands until {{offerExpires}}.</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: {{date}} at {{time}} is free. Take it by {{offerExpires}}: {{offerLink}}',
    },
    orderStatus: {
      name: 'Order update',
      subject: 'Order {{orderNumber}}: {{orderStatus}}',
      email:
        '<p>Dear {{customerName}},</p><p>Your order {{orderNumber}} is now: <strong>{{orderStatus}}</strong><br>Total: {{orderTotal}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}: order {{orderNumber}} is now {{orderStatus}}.',
    },
    registration: {
      name: 'Welcome',
      subject: 'Welcome to {{companyName}}',
      email:
        '<p>Dear {{customerName}},</p><p>Thank you for registering.</p><p>You can book at any time at {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: 'Welcome to {{companyName}}. Book at {{bookingLink}}',
    },
  },
  failed: {
    create: 'Error creating template',
    update: 'Error updating template',
    delete: 'Error deleting template',
    refresh: 'Template updated but refresh failed',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    templates: typeof messages;
  }
}
