import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Risorse',
  add: 'Aggiungi risorsa',
  new: 'Nuova risorsa',
  created: 'Risorsa creata',
  updated: 'Risorsa aggiornata',
  deleted: 'Risorsa eliminata',
  deleteQuestion: 'Eliminare «{{name}}»?',
  deleteConsequence: 'I servizi che la richiedono verranno prenotati senza.',
  emptyTitle: 'Ancora nessuna risorsa',
  emptyText:
    'Una risorsa è una cabina, una poltrona o un macchinario che i servizi richiedono e devono condividere.',
  nowhere: 'Non in uso',
  spare: 'In magazzino: {{quantity}} {{unit}}',
  missing: 'Quantità mancante rispetto a quella in uso e in riparazione: {{quantity}} {{unit}}',
  savedAtOnce:
    'Una risorsa si prenota solo con coloro a cui è assegnata. Qui le modifiche vengono salvate subito.',
  fields: {
    inUse: 'In uso',
    inUseAt: 'In uso: {{name}}',
    inRepair: 'In riparazione',
    inStock: 'In magazzino',
    total: 'Totale',
    employees: 'Collaboratori',
    products: 'Prodotti',
    activeHint: 'Se disattivata, nessuna prenotazione può usarla.',
  },
  sections: {
    quantities: 'Quantità',
    quantitiesHint: 'Le prenotazioni possono occupare solo quelle in uso nella loro sede.',
    assignments: 'Assegnazioni',
    assignmentsHint:
      'Se sono scelti dei collaboratori, si prenota solo con loro. La cassa suggerisce i suoi prodotti con i servizi che la richiedono.',
  },
  failed: {
    create: 'Impossibile creare la risorsa',
    update: 'Impossibile aggiornare la risorsa',
    delete: 'Impossibile eliminare la risorsa',
  },
};
