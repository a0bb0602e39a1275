import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'I dati di un cliente',
  text: 'Consegni a un cliente tutti i dati che lo riguardano, oppure li cancelli. Qui si trovano anche i clienti eliminati.',
  noMatch: 'Nessun cliente corrisponde.',
  deleted: 'Eliminato',
  download: 'Scarica i dati',
  erase: 'Cancella i dati',
  question: 'Cancellare definitivamente i dati di {{name}}?',
  consequence:
    'Dati, note, foto, messaggi e storico delle modifiche vengono cancellati e non si potranno recuperare. Visite e vendite restano senza nome. Le fatture emesse conservano nome e indirizzo dell’acquirente.',
  erased: 'I dati del cliente sono stati cancellati',
  nobody: 'Cliente cancellato',
};
