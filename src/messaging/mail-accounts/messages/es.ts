import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Sistema de correo',
  description: 'Los buzones de la empresa y cómo se envía su correo automático.',
  accounts: 'Cuentas',
  add: 'Añadir cuenta',
  emptyTitle: 'Aún no hay cuentas de correo',
  emptyText:
    'Conecte un buzón para leer y responder aquí su correo, y para enviar en su propio nombre.',
  saved: 'Cuenta guardada',
  deleted: 'Cuenta quitada',
  deleteQuestion: '¿Quitar «{{name}}»?',
  deleteText:
    'Su correo desaparece de Daybook y se queda en su servidor. Se pierden los cambios sin sincronizar.',
  edit: 'Ajustes',
  test: 'Probar conexión',
  testOne: 'Probar {{protocol}}',
  works: 'El servidor {{protocol}} ha aceptado el acceso.',
  bothWork: 'IMAP y SMTP funcionan',
  submit: 'Probar y guardar',
  statuses: {
    connected: 'Conectada',
    disconnected: 'Desconectada',
    syncing: 'Sincronizando',
    error: 'Error',
    testing: 'Probando',
  },
  syncedAt: 'Última sincronización: {{time}}',
  provider: 'Proveedor',
  otherProvider: 'Otro proveedor',
  signIn: {
    appPassword:
      '{{provider}} no acepta aquí su contraseña habitual. Active la verificación en dos pasos en esa cuenta, cree una contraseña de aplicación e introdúzcala abajo.',
    oauthOnly:
      'No se puede conectar {{provider}}: solo acepta su propia página de acceso (OAuth), no contraseñas. Puede reenviar su correo a otro buzón y conectar ese.',
    password: 'Compruebe que el acceso por IMAP está activado en los ajustes de {{provider}}.',
  },
  sections: {
    imap: 'Correo entrante (IMAP)',
    smtp: 'Correo saliente (SMTP)',
    smtpSignIn: 'Acceso distinto para SMTP',
    writing: 'Redacción y sincronización',
  },
  fields: {
    name: 'Nombre de la cuenta',
    email: 'Dirección de correo',
    displayName: 'Nombre del remitente',
    displayNameHint: 'Si se deja vacío, el nombre de la empresa.',
    signature: 'Firma',
    host: 'Servidor {{protocol}}',
    port: 'Puerto {{protocol}}',
    security: 'Seguridad {{protocol}}',
    username: 'Usuario',
    password: 'Contraseña',
    passwordKept: 'Déjela vacía para conservar la guardada.',
    smtpUsername: 'Usuario SMTP',
    smtpPassword: 'Contraseña SMTP',
    syncIntervalMinutes: 'Minutos entre comprobaciones de correo',
    active: 'Conectada',
    activeHint: 'Una cuenta desconectada conserva aquí su correo, pero no sincroniza ni envía.',
  },
  security: { tls: 'SSL/TLS', starttls: 'STARTTLS', none: 'Ninguna' },
  unencrypted: 'Sin cifrado, la contraseña y el correo se pueden leer por el camino.',
  sending: {
    title: 'Notificaciones, facturas y campañas',
    label: 'Enviarlas mediante',
    managed: 'El servicio gestionado',
    managedHint:
      'Desde {{address}}, con el nombre de la empresa. Las respuestas van al correo de la empresa.',
    managedOff:
      'El operador no ha configurado un servidor de correo, así que estos mensajes solo se guardan en la carpeta outbox de la instalación.',
    ownHint: 'Desde {{address}}, dentro de los límites de su proveedor.',
    saved: 'Guardado',
  },
};
