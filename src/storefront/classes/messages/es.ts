import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Clases y cursos',
  none: 'Ahora mismo no hay nada programado.',
  signIn: 'Inicie sesión para ver todo lo que tiene disponible',
  next: 'Próxima: {{when}}',
  dates_one: '{{count}} fecha',
  dates_many: '{{count}} fechas',
  dates_other: '{{count}} fechas',
  seatsLeft_one: 'Queda {{count}} plaza',
  seatsLeft_many: 'Quedan {{count}} plazas',
  seatsLeft_other: 'Quedan {{count}} plazas',
  free: 'Gratis',
  access: {
    waitingList: 'Completo, con lista de espera',
    full: 'Completo',
    closed: 'Contáctenos para apuntarse',
  },
  join: 'Reservar mi plaza',
  wait: 'Apuntarme a la lista de espera',
  willWait:
    'Está completo. Cuando quede una plaza libre, será para la primera persona de la lista y le escribiremos.',
  seat: {
    on: 'Tiene plaza',
    waiting: 'Está en la lista de espera',
    off: 'Ya no tiene plaza aquí',
    skip: 'Faltar solo el {{date}}',
    skipQuestion: '¿Cancelar solo esta fecha? Conserva las demás y el precio no cambia.',
    leave: 'Renunciar a mi plaza',
    leaveQuestion: '¿Renunciar a su plaza? Pasará a la siguiente persona.',
  },
};
