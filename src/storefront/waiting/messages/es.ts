import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Está en la lista de espera',
  hint: 'Cuando quede libre una hora que le venga bien, le escribiremos y se la guardaremos un rato.',
  until: 'Hasta',
  leave: 'Salir de la lista de espera',
  leaveQuestion: '¿Salir de la lista? Perderá su turno.',
  gone: 'Ya no está en la lista de espera',
  goneHint:
    'Si aceptó una hora y pagó el anticipo que hubiera, tiene la confirmación en su correo. Si no, puede volver a apuntarse.',
  chooseFirst: 'Elija primero un servicio y después apúntese a su lista de espera.',
  join: {
    title: 'Apúntese a la lista de espera',
    hint: 'Díganos cuándo podría venir. No elija nada si le vale cualquier hora.',
    days: 'Días',
    times: 'Momento del día',
    morning: 'Antes de las 12:00',
    afternoon: 'De 12:00 a 17:00',
    evening: 'Desde las 17:00',
    howLong: 'Durante',
    weeks_one: '{{count}} semana',
    weeks_many: '{{count}} semanas',
    weeks_other: '{{count}} semanas',
    submit: 'Apuntarme a la lista',
  },
  offer: {
    unpaid: 'Si acepta esta hora, sale de la lista, aunque después no pague.',
    title: 'Hay una hora libre para usted',
    held: 'Se la guardamos hasta el {{when}}.',
    accept: 'Reservar esta hora',
    decline: 'No, gracias, sigo esperando',
    missed: 'La última oferta ha terminado.',
  },
};
