export const messages = {
  title: 'Orders',
  emptyTitle: 'No orders yet',
  emptyText:
    'Customers order from your public page. It shows the products that are marked for the webshop.',
  giftCard: 'Gift card',
  order: 'Order #{{number}}',
  allStatuses: 'All statuses',
  fields: {
    number: 'Order',
    customer: 'Customer',
    items: 'Items',
    date: 'Placed',
    location: 'Pick-up',
    payment: 'Payment',
    status: 'Status',
    amount: 'Amount',
    coupon: 'Coupon {{code}}',
    notes: 'Customer’s note',
    byGiftCard: 'By gift card',
    rest: 'Remainder',
  },
  statuses: {
    received: 'Received',
    processing: 'Processing',
    ready: 'Ready for pick-up',
    completed: 'Completed',
    cancelled: 'Cancelled',
    refunded: 'Refunded',
  },
  payments: {
    online: 'Paid online',
    pickUp: 'Paid at pick-up',
    awaited: 'Awaiting online payment',
    due: 'To pay at pick-up',
    none: 'Not paid',
  },
  actions: {
    process: 'Start processing',
    ready: 'Ready for pick-up',
    complete: 'Hand over',
    pay: 'Take payment',
    cancel: 'Cancel order',
    refund: 'Refund',
    sale: 'Open the sale',
  },
  cancel: {
    question: 'Cancel order #{{number}}?',
    text: 'Its goods go on sale again. This cannot be undone.',
    keep: 'Keep it',
  },
  refund: {
    text: 'What is left of the sale goes back the way it was paid. Products return to stock, and gift cards are emptied. This cannot be undone.',
    reason: 'Reason',
    done: 'Order refunded',
  },
  handOver: {
    dropCoupon: 'Leave out the coupon {{code}}',
    done: 'Order completed',
    dropGiftCard: 'Leave out the gift card, which would pay {{amount}}',
  },
  settings: {
    title: 'Shop settings',
    isOpen: 'Show the shop on the public page',
    sellsGiftCards: 'Sell gift cards',
    payAtPickUp: 'Allow paying at pick-up',
    payAtPickUpHint: 'Without this, the shop is shown only while Stripe is active.',
    saved: 'Shop settings saved',
  },
  notices: {
    placed: '{{name}} placed order #{{number}}.',
    cancelled: '{{name}} cancelled order #{{number}}.',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    orders: typeof messages;
  }
}
