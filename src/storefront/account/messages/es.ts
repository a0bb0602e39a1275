import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  signIn: {
    title: 'Iniciar sesión',
    hint: 'Consulte sus visitas, facturas y tarjetas regalo. Le enviamos un código por correo, así que no hay contraseña.',
    send: 'Enviarme un código',
    codeTitle: 'Revise su correo',
    sent: 'Hemos enviado un código a {{email}}. Es válido durante 10 minutos.',
    outbox:
      'Aquí no hay un servidor de correo configurado, así que el mensaje está en la carpeta outbox de la instalación.',
    code: 'Código',
    again: 'Enviar un código nuevo',
    choose: '¿Quién es usted?',
    chooseHint: 'Varias personas usan esta dirección.',
    introduce: '¡Le damos la bienvenida! ¿Cómo se llama?',
    register: 'Crear mi cuenta',
  },
  signOut: 'Cerrar sesión',
  book: 'Reservar cita',
  again: 'Volver a reservar: {{name}}',
  upcoming: 'Próximas',
  past: 'Pasadas y canceladas',
  classes: 'Clases y cursos',
  waiting: 'Lista de espera',
  offered: 'Le estamos guardando una hora',
  seatStatuses: {
    registered: 'Reservada',
    confirmed: 'Confirmada',
    waitingList: 'En lista de espera',
    cancelled: 'Cancelada',
    'no-show': 'No asistió',
  },
  showAll: 'Ver todo ({{number}})',
  giftCards: 'Tarjetas regalo',
  validUntil: 'Válida hasta el {{date}}',
  unusable: 'No se puede usar ahora',
  invoices: 'Facturas',
  download: 'Descargar {{number}} en PDF',
  consent: {
    title: 'Novedades y ofertas',
    emailConsent: 'Quiero recibir novedades y ofertas por correo',
    smsConsent: 'Quiero recibir novedades y ofertas por SMS',
    hint: 'Los mensajes sobre sus reservas le llegarán en cualquier caso.',
    saved: 'Guardado.',
  },
};
