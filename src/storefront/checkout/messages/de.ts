import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  titles: {
    waiting: 'Zum Bestätigen bezahlen',
    paid: 'Vielen Dank, alles bezahlt',
    waived: 'Bereits bezahlt',
    released: 'Die Zahlung wurde nicht abgeschlossen',
    late: 'Ihre Zahlung wird erstattet',
  },
  texts: {
    waiting: 'Bis {{time}} für Sie reserviert.',
    paid: 'Ihre Bestätigung ist unterwegs.',
    waived: 'Das wurde vor Ort bezahlt, hier ist nichts mehr zu zahlen.',
    released: 'Es wurde nichts abgebucht, und die Reservierung ist aufgehoben.',
    late: 'Sie ging ein, als die Reservierung schon abgelaufen war. Der volle Betrag geht auf Ihre Karte zurück.',
  },
  for: 'Für',
  kinds: {
    deposit: 'Anzahlung',
    prepayment: 'Preis',
    order: 'Gesamt',
  },
  pay: '{{amount}} bezahlen',
  secure: 'Sie zahlen auf der sicheren Seite von Stripe. Ihre Kartendaten sehen wir nie.',
  interrupted: 'Der Zahlungsvorgang wurde unterbrochen.',
  abandon: 'Abbrechen und nicht bezahlen',
  onward: 'Weiter',
  again: 'Neu beginnen',
  cardErrors: {
    INVALID_CARD_NUMBER: 'Die Kartennummer ist ungültig.',
    INVALID_SECURITY_CODE: 'Die Prüfnummer (CVC) ist ungültig.',
    INVALID_EXPIRY_DATE: 'Die Karte ist abgelaufen oder das Ablaufdatum ist falsch.',
    INVALID_NAME: 'Der Name des Karteninhabers ist ungültig.',
    INVALID_REGION: 'Diese Karte ist hier nicht verwendbar oder die Rechnungsadresse ist falsch.',
    INSUFFICIENT_FUNDS: 'Die Karte ist nicht ausreichend gedeckt.',
    NETWORK_ERROR: 'Die Bank war nicht erreichbar. Bitte versuchen Sie es erneut.',
    GENERAL_ERROR: 'Die Zahlung ist fehlgeschlagen. Bitte versuchen Sie es erneut.',
  },
};
