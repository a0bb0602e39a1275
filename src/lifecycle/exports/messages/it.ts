import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Esportazione e privacy',
  text: 'I dati sono suoi: può portarli via o cancellarli.',
  columns: {
    score: 'Punteggio',
    assignee: 'Assegnatario',
    followUp: 'Prossimo follow-up',
    permissionCategory: 'Categoria di permessi',
    contactPerson: 'Referente',
    bankAccount: 'Conto bancario',
    paymentTerms: 'Condizioni di pagamento',
    firstValue: 'Valore all’emissione',
    discount: 'Sconto',
    goodFor: 'Valido per',
    uses: 'Utilizzi',
    number: 'Numero',
    kind: 'Tipo',
    dueDate: 'Scadenza',
    net: 'Imponibile',
    vat: 'IVA',
    gross: 'Lordo',
    items: 'Articoli',
    value: 'Valore',
    probability: 'Probabilità (%)',
  },
  visits: {
    title: 'Appuntamenti',
    text: 'Gli appuntamenti di tutte le sedi, con una riga per servizio. Gli altri elenchi hanno un proprio pulsante Esporta.',
    from: 'Dal',
    to: 'Al',
  },
  archive: {
    title: 'Tutta l’azienda',
    text: 'Un file ZIP con tutti i dati, i messaggi e le immagini. Password e chiavi sono escluse.',
    action: 'Scarica l’archivio',
  },
  deletion: {
    title: 'Elimina l’azienda',
    text: 'Elimina definitivamente tutti i clienti, gli appuntamenti, le vendite e le fatture, e disconnette tutti. La legge può imporle di conservare le fatture, quindi scarichi prima l’archivio.',
    action: 'Elimina l’azienda…',
    name: 'Scriva «{{name}}» per confermare',
    password: 'La sua password',
    confirm: 'Elimina tutto',
  },
};
