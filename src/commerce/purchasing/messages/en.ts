export const messages = {
  "order": "Purchase order",
  "newOrder": "New order",
  "saveDraft": "Save draft",
  "orderSaved": "Order saved",
  "edit": "Edit",
  "place": "Mark as ordered",
  "placeHint": "Download the PDF and send it to the supplier. Once marked as ordered, the order is fixed.",
  "cancel": "Cancel order",
  "close": "Close order",
  "keep": "Keep it",
  "cancelQuestion": "Stop waiting for {{number}}?",
  "cancelConsequence": "What has not arrived is no longer expected. Tell the supplier yourself.",
  "automatic": "Automatic",
  "allStatuses": "All statuses",
  "noOrders": "No purchase orders here",
  "noOrdersText": "Draft one, or set a product’s reorder point and have it drafted for you.",
  "receive": "Receive delivery",
  "receipt": "Delivery receipt",
  "receiveSubmit": "Put into stock",
  "noDeliveries": "No deliveries here",
  "noDeliveriesText": "Receiving a delivery puts its goods into stock at what they cost.",
  "received": {
    "full": "Delivery {{number}} received in full",
    "partial": "Delivery {{number}} received in part"
  },
  "outcomes": {
    "full": "Full",
    "partial": "Partial"
  },
  "noOrder": "Without an order",
  "items": "Items",
  "addItem": "Add a product",
  "removeItem": "Remove {{name}}",
  "itemDetails": "Batch and quality",
  "receivedSoFar": "Received: {{quantity}}",
  "rejected": "Refused: {{quantity}}",
  "rate": "1 {{from}} = {{rate}} {{to}}",
  "statuses": {
    "draft": "Draft",
    "ordered": "Ordered",
    "partial": "Partly received",
    "received": "Received",
    "closed": "Closed",
    "cancelled": "Cancelled"
  },
  "priceTypes": {
    "net": "Net",
    "gross": "Gross"
  },
  "totals": {
    "net": "Net",
    "vat": "VAT",
    "gross": "Total"
  },
  "fields": {
    "number": "Number",
    "supplier": "Supplier",
    "location": "Deliver to",
    "currency": "Currency",
    "priceType": "Prices are",
    "expectedDate": "Expected",
    "deliveryDate": "Delivery date",
    "exchangeRate": "Exchange rate",
    "exchangeHint": "The price of 1 {{currency}}",
    "product": "Product",
    "quantity": "Quantity",
    "netPrice": "Net unit price",
    "grossPrice": "Gross unit price",
    "vatRate": "VAT",
    "lineTotal": "Amount",
    "rejectedQuantity": "Of these, refused"
  },
  "pdf": {
    "buyer": "Buyer",
    "taxNumber": "Tax number",
    "paymentTerms": "Payment terms"
  }
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    'purchasing': typeof messages;
  }
}
