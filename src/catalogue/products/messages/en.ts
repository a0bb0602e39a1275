export const messages = {
  title: 'Products',
  add: 'Add product',
  new: 'New product',
  saved: 'Product saved',
  deleted: 'Product deleted',
  deleteQuestion: 'Delete {{name}}?',
  deleteConsequence: 'It is taken off every service and resource that lists it.',
  emptyTitle: 'No products yet',
  emptyText: 'A product is what you sell over the counter, or use up in a service.',
  webshop: 'Webshop',
  noPrice: 'No price',
  fields: {
    unit: 'Unit',
    price: 'Price',
    priceHint: 'For one unit, including VAT',
    localPrice: 'Price there',
    barcode: 'Barcode',
    description: 'Description',
    hasContent: 'Used in smaller amounts',
    contentHint: 'State what one holds, and a service can use 30 ml of a 500 ml bottle.',
    content: 'Content',
    contentUnit: 'Measured in',
    stockable: 'Kept in stock',
    webshop: 'For the webshop',
    activeHint: 'Switched off, it cannot be added to a service.',
  },
  units: {
    pc: 'pc',
    box: 'box',
    pack: 'pack',
    set: 'set',
    bottle: 'bottle',
    tube: 'tube',
    ml: 'ml',
    l: 'l',
    g: 'g',
    kg: 'kg',
    m: 'm',
    cm: 'cm',
    hour: 'hour',
    day: 'day',
    month: 'month',
    year: 'year',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    products: typeof messages;
  }
}
