import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Recensioni',
  verified:
    'Possono scriverle solo i clienti che sono stati da noi. Le leggiamo tutte prima di mostrarle.',
  none: 'Non ci sono ancora recensioni.',
  stars: '{{rating}} su 5',
  average_one: '{{average}} con {{count}} recensione',
  average_many: '{{average}} con {{count}} recensioni',
  average_other: '{{average}} con {{count}} recensioni',
  anonymous: 'Un cliente',
  ourReply: 'La nostra risposta: {{reply}}',
  more: 'Mostra altre',
  write: {
    title: 'Com’è andata la sua visita?',
    rating: 'Valutazione',
    comment: 'Ci dica di più (facoltativo)',
    name: 'Nome da mostrare (facoltativo)',
    nameHint:
      'La sua recensione potrà comparire in questa pagina. Solo noi vediamo chi l’ha scritta.',
    submit: 'Invia recensione',
    thanks: 'Grazie',
    moderated: 'Leggiamo ogni recensione prima di mostrarla.',
  },
  statuses: {
    pending: 'Nuova',
    published: 'Pubblicata',
    hidden: 'Nascosta',
  },
  moderation: {
    description:
      'Ciò che i clienti hanno scritto dopo la visita. Nulla è pubblico finché non lo pubblica Lei.',
    off: '«Mostra recensioni» è disattivato nelle impostazioni dell’azienda, quindi la pagina di prenotazione non ha un elenco di recensioni.',
    none: 'Nessuna recensione',
    noneText:
      'I clienti le scrivono dal link della prenotazione o dal proprio account, a visita completata.',
    shownAs: 'compare come «{{name}}»',
    private: 'Resa privata dal suo evento o dalla sua fascia',
    publish: 'Pubblica',
    hide: 'Nascondi',
    reply: 'Rispondi',
    replyLabel: 'La sua risposta pubblica',
  },
};
