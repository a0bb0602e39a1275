import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  acknowledge: 'Segna come visto',
  acknowledgeQuestion: 'Segnare questo avviso come visto?',
  acknowledgeConsequence: 'Viene chiuso per tutti e l’operazione è irreversibile.',
  snooze: 'Posticipa',
  snoozeFor_one: 'Di {{count}} giorno',
  snoozeFor_many: 'Di {{count}} giorni',
  snoozeFor_other: 'Di {{count}} giorni',
  snoozedUntil: 'Posticipato al {{time}}',
  emptyTitle: 'Nessun avviso',
  emptyText: 'Un avviso scatta quando la merce scarseggia, finisce, si accumula o sta per scadere.',
  counts: 'Attivi: {{active}}, critici: {{critical}}',
  held: 'Giacenza: {{quantity}}',
  maximum: 'max {{quantity}}',
  types: {
    out_of_stock: 'Esaurito',
    low_stock: 'Sotto scorta',
    expired: 'Scaduto',
    expiry_warning: 'In scadenza',
    overstock: 'Scorta eccessiva',
  },
  priorities: {
    critical: 'Critica',
    high: 'Alta',
    medium: 'Media',
    low: 'Bassa',
  },
  statuses: {
    active: 'Attivo',
    snoozed: 'Posticipato',
    acknowledged: 'Visto',
  },
  notices: {
    out_of_stock: 'Il prodotto {{product}} è esaurito nella sede {{location}}',
    expired: 'Un lotto di {{product}} è scaduto nella sede {{location}}',
  },
};
