import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Link del calendario',
  description:
    'Veda i suoi appuntamenti in un’altra app di calendario. Chi ha il link può leggerli, con i nomi dei clienti e le note.',
  create: 'Crea link',
  replace: 'Sostituisci link',
  revoke: 'Disattiva',
  replaceQuestion: 'Sostituire il link?',
  revokeQuestion: 'Disattivare il link?',
  consequence: 'I calendari che usano il link attuale smettono di aggiornarsi.',
  onSince: 'Link creato: {{date}}',
  paused: 'Il link è in pausa finché non ha il permesso di vedere l’agenda.',
  link: 'Il suo link privato',
  shownOnce: 'Viene mostrato solo ora. Lo aggiunga come iscrizione nella sua app di calendario.',
  block: 'Orario bloccato',
};
