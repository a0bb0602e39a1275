import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Bienvenue sur Daybook',
  tabs: {
    login: 'Connexion',
    register: 'Inscription',
    forgot: 'Mot de passe oublié',
  },
  fields: {
    companyName: 'Nom de l’entreprise',
    name: 'Votre nom',
    password: 'Mot de passe',
    newPassword: 'Nouveau mot de passe',
    confirmation: 'Confirmer le mot de passe',
    currentPassword: 'Mot de passe actuel',
    company: 'Entreprise',
  },
  busy: {
    signingIn: 'Connexion…',
    loadingData: 'Chargement des données…',
    registering: 'Inscription…',
    sendingCode: 'Envoi du code…',
    checkingCompany: 'Vérification de l’entreprise…',
    checkingEmail: 'Vérification de l’e-mail…',
    verifyingCode: 'Vérification du code…',
    resetting: 'Réinitialisation du mot de passe…',
  },
  login: {
    submit: 'Se connecter',
    done: 'Connexion réussie',
    failed: 'Échec de la connexion',
  },
  register: {
    sendCode: 'Envoyer le code de vérification',
    submit: 'Créer le compte',
    loginFailed:
      'Votre entreprise est inscrite, mais la connexion a échoué. Veuillez vous connecter.',
  },
  code: {
    label: 'Code de vérification',
    digit: 'Chiffre {{position}}',
    sent: 'Code envoyé',
    verified: 'Code vérifié',
    email: 'Nous avons envoyé un code à 5 chiffres à {{email}}.',
    outbox:
      'Cette installation n’a pas encore de serveur de messagerie. Le code pour {{email}} s’affiche dans le terminal où tourne Daybook, et est enregistré dans le dossier outbox de son dossier de données.',
    expires: 'Expire à {{time}}',
    attemptsLeft: 'Essais restants : {{attempts}}',
    resend: 'Renvoyer',
  },
  forgot: {
    next: 'Suivant',
    sendCode: 'Envoyer le code',
    verify: 'Vérifier le code',
    submit: 'Réinitialiser le mot de passe',
    done: 'Mot de passe réinitialisé. Vous pouvez vous connecter.',
    step: 'Étape {{step}} sur 4',
  },
  profile: {
    title: 'Profil',
    details: 'Données personnelles',
    photo: 'Photo',
    emailNeedsPassword:
      'Vous vous connecterez avec la nouvelle adresse. Confirmez avec votre mot de passe.',
    saved: 'Profil enregistré',
    changePassword: 'Changer le mot de passe',
    passwordChanged: 'Mot de passe modifié. Vos autres appareils sont déconnectés.',
  },
  invitation: {
    title: 'Rejoignez {{company}} sur Daybook',
    text: 'Bonjour {{name}}. Choisissez un mot de passe, puis connectez-vous désormais avec {{email}}.',
    validity_one: 'Le lien ne sert qu’une fois, dans un délai de {{count}} jour.',
    validity_many: 'Le lien ne sert qu’une fois, dans un délai de {{count}} jours.',
    validity_other: 'Le lien ne sert qu’une fois, dans un délai de {{count}} jours.',
    choose: 'Choisir un mot de passe',
    submit: 'Enregistrer et se connecter',
    toLogin: 'Aller à la connexion',
  },
  mail: {
    subject: '{{code}} est votre code Daybook',
    registration_one:
      'Saisissez ce code pour terminer votre inscription. Il est valable {{count}} minute.',
    registration_many:
      'Saisissez ce code pour terminer votre inscription. Il est valable {{count}} minutes.',
    registration_other:
      'Saisissez ce code pour terminer votre inscription. Il est valable {{count}} minutes.',
    'customer-sign-in_one':
      'Saisissez ce code sur la page de réservation pour vous connecter. Il est valable {{count}} minute.',
    'customer-sign-in_many':
      'Saisissez ce code sur la page de réservation pour vous connecter. Il est valable {{count}} minutes.',
    'customer-sign-in_other':
      'Saisissez ce code sur la page de réservation pour vous connecter. Il est valable {{count}} minutes.',
    'password-reset_one':
      'Saisissez ce code pour choisir un nouveau mot de passe. Il est valable {{count}} minute.',
    'password-reset_many':
      'Saisissez ce code pour choisir un nouveau mot de passe. Il est valable {{count}} minutes.',
    'password-reset_other':
      'Saisissez ce code pour choisir un nouveau mot de passe. Il est valable {{count}} minutes.',
    ignore: 'Si vous n’êtes pas à l’origine de cette demande, ignorez ce message.',
  },
};
