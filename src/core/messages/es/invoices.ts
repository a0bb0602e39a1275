export const invoiceErrors = {
  SELLER_MISSING: 'Introduzca primero los datos de facturación de la empresa en Datos fiscales.',
  ALREADY_INVOICED: 'Esta transacción ya tiene una factura o un borrador.',
  INVOICE_TIME_LIMIT:
    'El plazo ha vencido: solo se puede generar una factura el día de la transacción.',
  NOT_INVOICEABLE: 'Esta transacción no se puede facturar.',
  NOT_INVOICEABLE_kind: 'Solo se pueden facturar ventas e ingresos.',
  NOT_INVOICEABLE_reversed: 'Esta transacción está anulada, así que no se puede facturar.',
  NOT_INVOICEABLE_empty:
    'Aquí no hay nada facturable: las propinas y los pagos de deudas nunca se facturan.',
  NOT_INVOICEABLE_depositUsed: 'Este anticipo ya forma parte de la factura final.',
  NO_CUSTOMER_EMAIL: 'El cliente no tiene un correo al que enviar la factura.',
  INVOICE_NUMBER_IN_USE:
    'El número {{number}} ya se ha usado. Cambie el formato de numeración en Ajustes de facturas.',
  INVOICE_STATE_REFUSED: 'No se puede hacer esto con esta factura.',
  INVOICE_STATE_REFUSED_issued: 'Esta factura ya está emitida. Solo se puede anular o rectificar.',
  INVOICE_STATE_REFUSED_unissued: 'Esta factura aún no se ha emitido.',
  INVOICE_STATE_REFUSED_cancelled: 'Esta factura ya está anulada o reembolsada.',
  INVOICE_STATE_REFUSED_notCharge:
    'No se puede hacer esto con una factura de anulación o rectificativa.',
  INVOICE_STATE_REFUSED_notStorno: 'Así solo se puede cancelar una factura de anulación vigente.',
  INVOICE_STATE_REFUSED_stillReversed:
    'La transacción sigue anulada. Deshaga su anulación en Finanzas y se emitirá una factura nueva.',
  INVOICE_STATE_REFUSED_deducted:
    'Una factura final deduce esta factura de anticipo. Anule primero la final.',
  INVOICE_FILE_UNAVAILABLE: 'Este archivo no está disponible.',
  INVOICE_FILE_UNAVAILABLE_notReady:
    'Billingo aún no ha generado el PDF. Inténtelo de nuevo en un momento.',
  INVOICE_FILE_UNAVAILABLE_mixed:
    'La norma EN 16931 no permite mezclar conceptos no sujetos a IVA con otros. Use el PDF.',
  INVOICE_FILE_UNAVAILABLE_standard:
    'La norma EN 16931 no admite la moneda o el país de esta factura. Use el PDF.',
};

export const invoiceProblems = {
  numberFormat: 'Use un solo contador, como {NNNN}, rodeado de fechas, letras, números y - / . _',
  numberFormatRepeats: 'Este formato repetiría el número de una factura anterior.',
  numberFormatInUse: 'Otro emisor con el mismo NIF usa este formato.',
  buyerVatNumber:
    'La inversión del sujeto pasivo y las entregas intracomunitarias requieren el NIF-IVA del destinatario.',
  otherSale: 'Pertenece a otra venta.',
};
