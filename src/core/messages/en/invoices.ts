export const invoiceErrors = {
  SELLER_MISSING: 'Enter the company’s billing data under Billing and legal first.',
  ALREADY_INVOICED: 'This transaction already has an invoice or a draft.',
  INVOICE_TIME_LIMIT:
    'The time limit has expired: an invoice can only be generated on the day of the transaction.',
  NOT_INVOICEABLE: 'This transaction cannot be invoiced.',
  NOT_INVOICEABLE_kind: 'Only sales and income can be invoiced.',
  NOT_INVOICEABLE_reversed: 'This transaction has been reversed, so it cannot be invoiced.',
  NOT_INVOICEABLE_empty: 'Nothing here goes on an invoice: tips and paid balances never do.',
  NOT_INVOICEABLE_depositUsed: 'This deposit is already part of the final invoice.',
  NO_CUSTOMER_EMAIL: 'The customer has no email address to send the invoice to.',
  INVOICE_NUMBER_IN_USE:
    'The number {{number}} has already been used. Change the number format in the invoice settings.',
  INVOICE_STATE_REFUSED: 'This cannot be done to this invoice.',
  INVOICE_STATE_REFUSED_issued:
    'This invoice has been issued. It can only be cancelled or corrected.',
  INVOICE_STATE_REFUSED_unissued: 'This invoice has not been issued yet.',
  INVOICE_STATE_REFUSED_cancelled: 'This invoice has already been cancelled or refunded.',
  INVOICE_STATE_REFUSED_notCharge: 'This cannot be done to a storno or corrective invoice.',
  INVOICE_STATE_REFUSED_notStorno:
    'Only a storno invoice that is in force can be cancelled this way.',
  INVOICE_STATE_REFUSED_stillReversed:
    'The transaction is still reversed. Undo its storno under Finance, which issues a fresh invoice.',
  INVOICE_STATE_REFUSED_deducted:
    'A final invoice deducts this advance invoice. Cancel that one first.',
  INVOICE_FILE_UNAVAILABLE: 'This file is not available.',
  INVOICE_FILE_UNAVAILABLE_notReady: 'Billingo has not made the PDF yet. Try again in a moment.',
  INVOICE_FILE_UNAVAILABLE_mixed:
    'EN 16931 does not allow items outside the scope of VAT beside other items. Use the PDF.',
  INVOICE_FILE_UNAVAILABLE_standard:
    'EN 16931 cannot express this invoice’s currency or country. Use the PDF.',
} as const;

export const invoiceProblems = {
  numberFormat:
    'Use one counter such as {NNNN}, with dates, letters, digits and - / . _ around it.',
  numberFormatRepeats: 'This format would repeat the number of an earlier invoice.',
  numberFormatInUse: 'Another seller with the same tax number uses this format.',
  buyerVatNumber: 'Reverse charge and intra-EU supplies need the buyer’s VAT number.',
  otherSale: 'This belongs to another sale.',
} as const;
