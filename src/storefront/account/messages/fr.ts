import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  signIn: {
    title: 'Se connecter',
    hint: 'Retrouvez vos visites, factures et cartes cadeaux. Nous vous envoyons un code par e-mail : pas besoin de mot de passe.',
    send: 'Recevoir un code',
    codeTitle: 'Consultez vos e-mails',
    sent: 'Nous avons envoyé un code à {{email}}. Il est valable 10 minutes.',
    outbox:
      'Aucun serveur de messagerie n’est configuré ici : le message se trouve dans le dossier outbox de l’installation.',
    code: 'Code',
    again: 'Envoyer un nouveau code',
    choose: 'Qui êtes-vous ?',
    chooseHint: 'Plusieurs personnes utilisent cette adresse.',
    introduce: 'Bienvenue ! Comment vous appelez-vous ?',
    register: 'Créer mon compte',
  },
  signOut: 'Se déconnecter',
  book: 'Prendre rendez-vous',
  again: 'Réserver à nouveau : {{name}}',
  upcoming: 'À venir',
  past: 'Passés et annulés',
  classes: 'Cours et stages',
  waiting: 'Liste d’attente',
  offered: 'Un créneau est retenu pour vous',
  seatStatuses: {
    registered: 'Réservé',
    confirmed: 'Confirmé',
    waitingList: 'En liste d’attente',
    cancelled: 'Annulé',
    'no-show': 'Manqué',
  },
  showAll: 'Tout afficher ({{number}})',
  giftCards: 'Cartes cadeaux',
  validUntil: 'Valable jusqu’au {{date}}',
  unusable: 'Inutilisable actuellement',
  invoices: 'Factures',
  download: 'Télécharger {{number}} en PDF',
  consent: {
    title: 'Actualités et offres',
    emailConsent: 'Recevoir les actualités et offres par e-mail',
    smsConsent: 'Recevoir les actualités et offres par SMS',
    hint: 'Vous recevez dans tous les cas les messages liés à vos réservations.',
    saved: 'Enregistré.',
  },
};
