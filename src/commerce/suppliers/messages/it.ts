import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  add: 'Aggiungi fornitore',
  new: 'Nuovo fornitore',
  saved: 'Fornitore salvato',
  deleted: 'Fornitore eliminato',
  deleteQuestion: 'Eliminare «{{name}}»?',
  deleteConsequence:
    'L’operazione è definitiva. Ordini e movimenti passati conservano il nome, e il riordino automatico da questo fornitore si interrompe.',
  emptyTitle: 'Ancora nessun fornitore',
  emptyText: 'Aggiunga le aziende da cui acquista, per inviare ordini e ricevere le loro consegne.',
  none: 'Aggiunga prima un fornitore nella scheda Fornitori',
  supplier: 'Fornitore',
  stars: '{{rating}} su 5',
  fields: {
    contactPerson: 'Referente',
    address: 'Indirizzo',
    city: 'Città',
    country: 'Paese',
    zip: 'CAP',
    taxNumber: 'P. IVA / C.F.',
    bankAccount: 'Conto bancario',
    paymentTerms: 'Condizioni di pagamento',
    currency: 'Valuta',
    rating: 'Valutazione',
    activeHint: 'Se disattivato, non riceve nuovi ordini.',
  },
};
