export const planErrors = {
  SUBSCRIPTION_EXPIRED:
    'La suscripción ha caducado. Todo se puede seguir consultando y exportando; renuévela para hacer cambios.',
  LOCATION_LIMIT:
    'Máximo de centros activos que cubre la suscripción: {{allowed}}. Añada primero uno en Suscripción.',
  LOCATION_LIMIT_ordered:
    'Máximo de centros activos que cubre el periodo pendiente de pago: {{allowed}}. Cancélelo primero en Suscripción.',
  PURCHASE_REFUSED:
    'Aquí no se puede comprar nada online. Consulte al responsable de esta instalación.',
  PURCHASE_REFUSED_inactive: 'Esto requiere una suscripción vigente. Suscríbase primero.',
  PURCHASE_REFUSED_nothing: 'Añada un centro o el asistente de IA.',
  PURCHASE_REFUSED_noSms: 'Esta instalación no ofrece SMS de prepago.',
  PURCHASE_REFUSED_busy: 'Se acaba de iniciar otro pago. Termínelo o cancélelo primero.',
  PURCHASE_REFUSED_changed: 'El precio acaba de cambiar. Revíselo e inténtelo de nuevo.',
  PURCHASE_REFUSED_justPaid:
    'Acaba de llegar su pago anterior. Compruebe si aún quiere hacer este.',
  PURCHASE_REFUSED_provider:
    'Error de pago: Stripe no ha respondido correctamente. Inténtelo de nuevo más tarde.',
  BILLING_DATA_MISSING: 'Antes de pagar hacen falta los datos de facturación.',
  AI_UNAVAILABLE: 'No hay ningún modelo de IA configurado en esta instalación.',
  AI_UNAVAILABLE_notSubscribed: 'La suscripción no incluye el asistente de IA.',
  AI_FAILED: 'No se ha podido acceder al modelo. Inténtelo de nuevo más tarde.',
  AI_FAILED_cancelled: 'La solicitud se ha cancelado.',
  AI_FAILED_timeout: 'El modelo no ha respondido a tiempo.',
  AI_FAILED_busy: 'El modelo está ocupado. Inténtelo de nuevo en un minuto.',
  AI_FAILED_settings:
    'El proveedor del modelo ha rechazado la solicitud. Avise al responsable de esta instalación.',
  AI_FAILED_declined: 'El modelo ha declinado esta solicitud.',
  AI_FAILED_tooLong: 'La respuesta ha resultado demasiado larga. Pruebe con un texto más corto.',
  AI_FAILED_malformed:
    'No se ha podido usar la respuesta del modelo. Inténtelo de nuevo o reformule la solicitud.',
  TOO_MANY_REQUESTS_ai: 'La empresa ha agotado sus solicitudes de IA de hoy.',
};

export const planProblems = {
  locationsInUse_one: 'Tiene {{count}} centro activo. Elija ese número o desactive uno primero.',
  locationsInUse_many: 'Tiene {{count}} centros activos. Elija ese número o desactive uno primero.',
  locationsInUse_other:
    'Tiene {{count}} centros activos. Elija ese número o desactive uno primero.',
  topUpAmount: 'Introduzca un importe de entre 10 € y 1000 €.',
  adminEmail: 'Su cuenta de administrador ya usa esta dirección de correo',
  noEmployee: 'Añada al menos un empleado',
  servicesOrEvents: 'Elija servicios, eventos o ambos.',
  hoursPerDay: 'Introduzca más de 0 horas y como máximo 24.',
  noVatNumber: 'Introdúzcalo. Si no tiene, elija arriba «A mano» o «Más tarde».',
  noDraft:
    'No hay datos con los que continuar. Pregunte al asistente, o vuelva atrás y elija otra opción.',
  nothingToSave: 'No hay datos que guardar.',
};
