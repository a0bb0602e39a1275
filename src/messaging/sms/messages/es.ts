import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Sistema de SMS',
  description: 'Cómo llegan los mensajes de texto a sus clientes.',
  saved: 'Ajustes de SMS guardados',
  sending: 'Envío',
  method: 'Método',
  methods: {
    none: 'Sin SMS',
    device: 'Su teléfono Android',
    twilio: 'Su cuenta de Twilio',
    prepaid: 'Prepago',
  },
  methodHints: {
    none: 'Los clientes solo reciben correos.',
    device: 'Una aplicación gratuita envía desde su propio número, con su tarifa móvil.',
    twilio: 'Twilio envía y le factura directamente.',
    prepaid: 'No hay nada que configurar. Cada mensaje se descuenta de su saldo.',
  },
  noPrepaid: 'El responsable de esta instalación no lo ha configurado.',
  accountSid: 'SID de cuenta',
  authToken: 'Token de autenticación',
  authTokenKept: 'Déjelo en blanco para conservar el guardado.',
  senderPhone: 'Número de Twilio',
  senderName: 'Nombre del remitente',
  showsSenderName: 'Enviar con el nombre',
  showsSenderNameHint: 'Los clientes no pueden responder y algunos países no lo permiten.',
  status: 'Estado',
  statuses: {
    active: 'Activo',
    testing: 'En pruebas: solo se envían mensajes de prueba',
    inactive: 'Inactivo: no se envía nada',
  },
  statistics: {
    title: 'Estadísticas',
    totalSent: 'Todos los mensajes',
    successful: 'Correctos',
    failed: 'Fallidos',
    pending: 'Pendientes',
    totalDevices: 'Todos los teléfonos',
    registeredDevices: 'Registrados',
    activeDevices: 'Activos',
    onlineDevices: 'Conectados',
  },
  devices: {
    title: 'Teléfonos',
    none: 'No hay ningún teléfono vinculado',
    noneHint: 'Los mensajes esperan a un teléfono mientras sigan siendo útiles.',
    inactiveName: 'Dispositivo inactivo',
    states: {
      online: 'Conectado',
      offline: 'Sin conexión',
      pairing: 'Pendiente de vincular',
      inactive: 'Inactivo',
    },
    times: 'Vinculado: {{paired}} · última conexión: {{seen}}',
    deactivate: 'Desactivar',
    deactivateQuestion: '¿Desactivar «{{name}}»?',
    deactivateText:
      'Se cierra su sesión y no recibe más mensajes. Para reactivarlo hace falta un código nuevo.',
    reactivate: 'Reactivar',
    newCode: 'Nuevo código',
    usesPush:
      'Este teléfono solo busca mensajes cada 15 minutos, más o menos. En la aplicación, ponga Notification channel en SSE Only y reiníciela.',
  },
  pairing: {
    title: 'Vincular un teléfono',
    nameExample: 'Teléfono de recepción',
    show: 'Mostrar el código',
    code: 'Código QR de vinculación',
    scan: 'Escanéelo con la cámara del teléfono para copiar allí los dos valores. Sirve una sola vez. Caducidad: {{time}}.',
    install: 'Instale SMS Gateway for Android desde sms-gate.app.',
    enter:
      'En Settings, Cloud Server, introduzca los dos valores de abajo y ponga Notification channel en SSE Only.',
    start: 'En Home, active Cloud server, toque Offline y elija Sign Up.',
    needsHttps:
      'La aplicación necesita una dirección https y esta instalación no la tiene. Consulte a su responsable.',
    done: 'El teléfono está vinculado.',
    copy: 'Copiar',
    copied: 'Copiado',
  },
  prepaid: {
    title: 'Saldo',
    buy: 'Recargar',
    buyHint: 'Puede recargar con tarjeta desde 10 €. Los mensajes fallidos se reembolsan.',
    topUp:
      'Para recargar, consulte al responsable de esta instalación. El mínimo es de 10 €. Los mensajes fallidos se reembolsan.',
    prices: 'Precios',
    pricesHint: 'Por segmento, con un recargo del {{markup}} % incluido.',
    ledger: 'Movimientos',
    kinds: {
      credit: 'Recarga',
      charge: 'SMS',
      refund: 'Reembolso',
    },
  },
};
