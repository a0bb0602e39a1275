export const moneyErrors = {
  REGISTER_NOT_OPEN:
    'Para cobrar en efectivo, la caja debe estar abierta. Abra primero la caja de hoy.',
  REGISTER_NOT_OPEN_overnight:
    'La caja de un día anterior sigue abierta. Ciérrela y abra la de hoy.',
  REGISTER_NOT_OPEN_closed: 'Esta caja no está abierta.',
  REGISTER_ALREADY_OPEN: 'La caja ya está abierta.',
  REGISTER_ALREADY_OPEN_overnight: 'La caja de un día anterior sigue abierta. Ciérrela primero.',
  REGISTER_ALREADY_OPEN_location: 'Cierre primero la caja de este centro.',
  INSUFFICIENT_CASH: 'No hay tanto efectivo en el cajón.',
  INSUFFICIENT_PAYMENT: 'Pago insuficiente: el importe pagado es inferior al total.',
  OVERPAYMENT: 'Solo el efectivo puede superar el importe a pagar.',
  OVERPAYMENT_balance: 'Es más de lo que se debe.',
  OVERPAYMENT_price: 'Es más de lo que queda del precio.',
  NO_DEPOSIT: 'Esta visita no tiene anticipo.',
  DEPOSIT_IN_USE: 'Esta visita aún está por cobrar, así que no se puede retener su anticipo.',
  NOT_FOR_SALE: '«{{name}}» no está a la venta.',
  NOT_FOR_SALE_currency: '«{{name}}» no tiene precio en esta moneda. Introduzca uno.',
  NOT_FOR_SALE_sold: '«{{name}}» ya se ha vendido.',
  VOUCHER_REFUSED: 'Ninguna tarjeta regalo ni cupón tiene el código {{voucherCode}}.',
  VOUCHER_REFUSED_inactive: 'El código {{voucherCode}} está desactivado.',
  VOUCHER_REFUSED_unsold: 'El código {{voucherCode}} aún no se ha vendido.',
  VOUCHER_REFUSED_notYet: 'El código {{voucherCode}} aún no es válido.',
  VOUCHER_REFUSED_expired: 'El código {{voucherCode}} ha caducado.',
  VOUCHER_REFUSED_usedUp: 'El código {{voucherCode}} está agotado.',
  VOUCHER_REFUSED_currency: 'El código {{voucherCode}} es de otra moneda.',
  VOUCHER_REFUSED_nothing:
    'El código {{voucherCode}} no se aplica a nada de lo que queda por pagar en esta venta.',
  VOUCHER_REFUSED_alone:
    'El código {{voucherCode}} no es acumulable con otros vales ni descuentos.',
  VOUCHER_REFUSED_spent: 'El código {{voucherCode}} se ha usado después. Anule primero ese canje.',
  VOUCHER_REFUSED_notExpired: 'Solo se puede dar de baja una tarjeta regalo caducada y con saldo.',
  VOUCHER_IN_USE: 'Ya consta en la contabilidad, así que se conserva. Puede desactivarlo.',
  TRANSACTION_SETTLED:
    'Solo se puede cambiar una transacción pendiente. Para corregir esta, anúlela.',
  TRANSACTION_SETTLED_balance:
    'Esta transferencia pertenece a una venta, así que su importe es fijo. Puede dejarla sin efecto.',
  ALREADY_REVERSED: 'La transacción ya está anulada.',
  CANNOT_REVERSE: 'Esta transacción no se puede anular.',
  CANNOT_REVERSE_refunded: 'Parte de esta venta ya se ha reembolsado. Reembolse el resto.',
  CANNOT_REVERSE_settled:
    'El saldo pendiente de esta venta ya se ha pagado. Anule primero ese pago o reembolse las líneas.',
  CANNOT_REVERSE_depositUsed:
    'El anticipo ya se ha aplicado o devuelto. Anule primero esa operación.',
  CANNOT_REVERSE_line: 'Solo se puede reembolsar lo que queda de una línea vendida.',
  TRANSACTION_HAS_INVOICE:
    'Esta transacción tiene factura, así que hace falta una factura de anulación.',
  TRANSACTION_HAS_INVOICE_pending:
    'Esta transacción tiene una factura o un borrador, así que no se puede modificar ni eliminar. Puede dejarla sin efecto.',
  CANNOT_UNDO_STORNO: 'La anulación no se puede deshacer.',
  CANNOT_REVERSE_stripeAmount: 'Es más de lo que queda del pago online. Devuélvalo de otra forma.',
  CANNOT_REVERSE_stripeUnbooked:
    'En Stripe ya se ha reembolsado más que esto. Reembolse aquí al menos esa cantidad.',
  CANNOT_UNDO_STORNO_stripe:
    'El dinero se ha reembolsado a través de Stripe, así que la anulación no se puede deshacer.',
  VOUCHER_REFUSED_inShop: 'Cada pedido admite un cupón y una tarjeta regalo.',
  VOUCHER_REFUSED_held:
    'El código {{voucherCode}} está reservado para un pedido de la tienda sin pagar. Pague o cancele antes ese pedido.',
  ORDER_REFUSED: 'Este pedido ya está cerrado.',
  ORDER_REFUSED_unpaid: 'Este pedido aún no se ha pagado.',
  ORDER_REFUSED_paid: 'Este pedido ya está pagado. Solo se puede reembolsar.',
  ORDER_REFUSED_open: 'El pedido {{number}} sigue abierto. Complételo o cancélelo primero.',
  ORDER_REFUSED_closed: 'No es posible hacer pedidos online. Póngase en contacto con nosotros.',
  ORDER_REFUSED_payment: 'Esta forma de pago no está disponible.',
  ORDER_REFUSED_tooMany: 'Tiene varios pedidos sin pagar. Recoja o cancele uno primero.',
  ONLINE_PAYMENT_REFUSED: 'El pago online no está disponible en este momento.',
  ONLINE_PAYMENT_REFUSED_small: 'Este importe es demasiado bajo para pagarlo online.',
  ONLINE_PAYMENT_REFUSED_over: 'Este pago ya no se espera.',
  ONLINE_PAYMENT_REFUSED_method: 'Esta instalación se conecta a Stripe de otra forma.',
  ONLINE_PAYMENT_REFUSED_notFailed: 'Este reembolso no requiere nada más.',
  PAYMENT_PROVIDER_FAILED: 'No se puede acceder al servicio de pago. Inténtelo de nuevo.',
  PAYMENT_PROVIDER_FAILED_key: 'Stripe ya no acepta la clave con la que se conectó.',
  PAYMENT_PROVIDER_FAILED_refused:
    'Stripe ha rechazado la solicitud. Inténtelo de nuevo más tarde.',
  ALREADY_PAID: 'Esta visita ya está pagada.',
  APPOINTMENT_PAID: 'Ya se ha cobrado dinero por esta cita. Anule primero el pago.',
  CUSTOMER_OWES: 'Este cliente tiene un saldo pendiente. Liquídelo primero.',
};

export const moneyProblems = {
  oneThingPerLine: 'Indique exactamente un servicio, producto o vale en cada línea.',
  applyCode: 'Aplique este código o bórrelo.',
  noItems: 'Añada al menos un artículo.',
  customerForBalance: 'Elija el cliente que deberá este importe.',
  locationCurrency: 'Este centro no acepta esta moneda.',
  likeTheVisit: 'Debe coincidir con lo indicado en la reserva.',
  onlyToday: 'El efectivo se registra el día en que se mueve.',
  codeInUse: 'Otra tarjeta regalo u otro cupón ya tiene este código.',
  voucherCode_one: 'Use al menos {{count}} letra o número.',
  voucherCode_many: 'Use al menos {{count}} letras o números.',
  voucherCode_other: 'Use al menos {{count}} letras o números.',
  priceAboveValue: 'El precio no puede superar el valor.',
  fixedOnceIssued: 'No se puede cambiar una vez emitido el vale.',
  stripeKey: 'Introduzca una clave secreta, que empieza por sk_ o rk_.',
  stripeKeyRefused: 'Stripe no acepta esta clave.',
  stripeWebhookSecret: 'Introduzca un secreto de firma, que empieza por whsec_.',
  wholeForints: 'Introduzca forintos enteros.',
};
