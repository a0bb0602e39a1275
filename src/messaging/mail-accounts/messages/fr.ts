import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Système d’e-mail',
  description: 'Les boîtes mail de l’entreprise, et le mode d’envoi de ses e-mails automatiques.',
  accounts: 'Comptes',
  add: 'Ajouter un compte',
  emptyTitle: 'Aucun compte e-mail pour l’instant',
  emptyText:
    'Connectez une boîte mail pour lire ses messages et y répondre ici, et pour envoyer en votre nom.',
  saved: 'Compte enregistré',
  deleted: 'Compte retiré',
  deleteQuestion: 'Retirer « {{name}} » ?',
  deleteText:
    'Ses messages disparaissent de Daybook et restent sur son serveur. Les modifications non synchronisées sont perdues.',
  edit: 'Paramètres',
  test: 'Tester la connexion',
  testOne: 'Tester {{protocol}}',
  works: 'Le serveur {{protocol}} a accepté la connexion.',
  bothWork: 'IMAP et SMTP fonctionnent',
  submit: 'Tester et enregistrer',
  statuses: {
    connected: 'Connecté',
    disconnected: 'Déconnecté',
    syncing: 'Synchronisation',
    error: 'Erreur',
    testing: 'Test en cours',
  },
  syncedAt: 'Dernière synchronisation : {{time}}',
  provider: 'Fournisseur',
  otherProvider: 'Autre fournisseur',
  signIn: {
    appPassword:
      '{{provider}} n’accepte pas ici votre mot de passe habituel. Activez la validation en deux étapes dans votre compte, créez un mot de passe d’application et saisissez-le ci-dessous.',
    oauthOnly:
      'Impossible de connecter {{provider}} : ce service n’accepte que sa propre page de connexion (OAuth), sans mot de passe. Vous pouvez transférer ses messages vers une autre boîte et connecter celle-ci.',
    password: 'Vérifiez que l’accès IMAP est activé dans vos paramètres {{provider}}.',
  },
  sections: {
    imap: 'Courrier entrant (IMAP)',
    smtp: 'Courrier sortant (SMTP)',
    smtpSignIn: 'Identifiants distincts pour SMTP',
    writing: 'Rédaction et synchronisation',
  },
  fields: {
    name: 'Nom du compte',
    email: 'Adresse e-mail',
    displayName: 'Nom de l’expéditeur',
    displayNameHint: 'Si vide, le nom de l’entreprise.',
    signature: 'Signature',
    host: 'Serveur {{protocol}}',
    port: 'Port {{protocol}}',
    security: 'Sécurité {{protocol}}',
    username: 'Nom d’utilisateur',
    password: 'Mot de passe',
    passwordKept: 'Laissez vide pour garder celui qui est enregistré.',
    smtpUsername: 'Nom d’utilisateur SMTP',
    smtpPassword: 'Mot de passe SMTP',
    syncIntervalMinutes: 'Minutes entre deux relèves',
    active: 'Connecté',
    activeHint:
      'Un compte déconnecté garde ses messages ici, mais ne synchronise et n’envoie plus rien.',
  },
  security: { tls: 'SSL/TLS', starttls: 'STARTTLS', none: 'Aucune' },
  unencrypted: 'Sans chiffrement, le mot de passe et les messages peuvent être lus en chemin.',
  sending: {
    title: 'Notifications, factures et campagnes',
    label: 'Les envoyer par',
    managed: 'Le service géré',
    managedHint:
      'Depuis {{address}}, au nom de l’entreprise. Les réponses arrivent à l’adresse e-mail de l’entreprise.',
    managedOff:
      'Aucun serveur de messagerie n’est configuré : ces e-mails sont seulement écrits dans le dossier outbox de l’installation.',
    ownHint: 'Depuis {{address}}, dans les limites de votre fournisseur.',
    saved: 'Enregistré',
  },
};
