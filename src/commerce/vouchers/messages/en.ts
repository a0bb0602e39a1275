export const messages = {
  title: 'Gift cards and coupons',
  emptyTitle: 'No gift cards or coupons yet',
  emptyText:
    'Make a coupon for an offer, or a gift card. Gift cards can also be made as you sell them at the till.',
  deleteQuestion: 'Delete {{name}}?',
  deleteConsequence: 'Its code stops working, and whatever is on it is lost.',
  print: 'PDF',
  worth: 'Worth',
  uses: 'Times used',
  limits: 'Limits',
  ledger: 'Ledger',
  noEntries: 'Nothing has happened to it yet.',
  balanceAfter: 'leaves {{amount}}',
  physicalCard: 'Physical gift card',
  virtualCard: 'Virtual gift card',
  kinds: {
    giftCard: 'Gift card',
    coupon: 'Coupon',
  },
  filter: {
    all: 'All',
    giftCard: 'Gift cards',
    coupon: 'Coupons',
  },
  tabs: {
    ledger: 'Overview',
    details: 'Details',
  },
  giftCard: {
    add: 'Add gift card',
    created: 'Gift card created successfully',
    updated: 'Gift card updated successfully',
    deleted: 'Gift card deleted successfully',
    priceHint: 'Blank: its value. 0: a free gift.',
    untilHint: 'As in the settings',
    start: 'It holds its value',
    forSale: 'Once it is sold at the till',
    loaded: 'At once',
    loadedHint: 'For a free gift, or a card that was paid for before. No money is recorded.',
  },
  coupon: {
    add: 'Add coupon',
    created: 'Coupon created successfully',
    updated: 'Coupon updated successfully',
    deleted: 'Coupon deleted successfully',
    priceHint: 'With a price, it works once it is sold.',
    itemsHint: 'With no service or product chosen, it applies to everything.',
  },
  fields: {
    code: 'Code',
    codeHint: 'Made for you if blank',
    type: 'Type',
    status: 'Status',
    value: 'Value',
    discount: 'Discount',
    price: 'Price',
    currency: 'Currency',
    services: 'Services',
    products: 'Products',
    owner: 'Owner',
    from: 'Valid from',
    until: 'Valid until',
    soldUntil: 'On sale until',
    usageLimit: 'Usage limit',
    noLimit: 'No limit',
    combinable: 'Can be combined with other vouchers and discounts',
    physical: 'A physical card',
    description: 'Description',
    descriptionHint: 'Printed on the card.',
    physicalHint: 'It prints at the size of a bank card.',
  },
  types: {
    amount: 'An amount',
    services: 'For named services',
    products: 'For named products',
    percentage: 'A percentage',
  },
  statuses: {
    valid: 'Valid',
    unsold: 'For sale',
    notYet: 'Not valid yet',
    expired: 'Expired',
    usedUp: 'Used up',
    inactive: 'Inactive',
  },
  entries: {
    issue: {
      made: 'Issued',
      reversed: 'Sale reversed',
    },
    redemption: {
      made: 'Used',
      reversed: 'Use reversed',
    },
    expiry: {
      made: 'Written off',
      reversed: 'Write-off reversed',
    },
  },
  writeOff: {
    action: 'Write off',
    text: 'The {{amount}} left on this card leaves it. What was paid for it and is not revenue yet becomes revenue today.',
    done: 'Gift card written off',
  },
  send: {
    action: 'Send by email',
    submit: 'Send',
    message: 'A few words with it',
    done: 'The email is on its way',
  },
  settings: {
    title: 'Gift card settings',
    saved: 'Settings saved',
    tax: 'VAT is due',
    taxHint:
      'It applies to new cards. By type, a card for named things of one VAT rate is taxed when sold, and any other when redeemed.',
    validity: 'A card is valid for',
    validityHint: 'From the day it is issued. Leave it blank for no end.',
    months: 'months',
  },
  taxes: {
    byType: 'By the card’s type',
    whenSold: 'When sold',
    whenRedeemed: 'When redeemed',
  },
  card: {
    owner: 'For {{name}}',
    onlyFor: 'Only for: {{names}}',
    from: 'Valid from {{date}}',
    until: 'Valid until {{date}}',
    alone: 'It cannot be combined with other vouchers or discounts.',
  },
  mail: {
    subject: '{{kind}} from {{company}}',
    text: 'Show the code, or the attached card, when you pay.',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    vouchers: typeof messages;
  }
}
