import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Système de SMS',
  description: 'Comment les SMS parviennent à vos clients.',
  saved: 'Paramètres SMS enregistrés',
  sending: 'Envoi',
  method: 'Méthode',
  methods: {
    none: 'Pas de SMS',
    device: 'Votre téléphone Android',
    twilio: 'Votre compte Twilio',
    prepaid: 'Prépayé',
  },
  methodHints: {
    none: 'Les clients ne reçoivent que des e-mails.',
    device: 'Une application gratuite envoie depuis votre numéro, avec votre forfait mobile.',
    twilio: 'Twilio envoie, et vous facture directement.',
    prepaid: 'Rien à configurer. Chaque message est débité de votre solde.',
  },
  noPrepaid: 'Le responsable de cette installation ne l’a pas configuré.',
  accountSid: 'SID du compte',
  authToken: 'Jeton d’authentification',
  authTokenKept: 'Laissez vide pour garder celui qui est enregistré.',
  senderPhone: 'Numéro de téléphone Twilio',
  senderName: 'Nom d’expéditeur',
  showsSenderName: 'Envoyer sous ce nom',
  showsSenderNameHint: 'Les clients ne peuvent pas répondre, et certains pays l’interdisent.',
  status: 'Statut',
  statuses: {
    active: 'Actif',
    testing: 'En test : messages de test seuls',
    inactive: 'Inactif : rien n’est envoyé',
  },
  statistics: {
    title: 'Statistiques',
    totalSent: 'Tous les messages',
    successful: 'Réussis',
    failed: 'En échec',
    pending: 'En attente',
    totalDevices: 'Tous les téléphones',
    registeredDevices: 'Enregistrés',
    activeDevices: 'Actifs',
    onlineDevices: 'En ligne',
  },
  devices: {
    title: 'Téléphones',
    none: 'Aucun téléphone associé',
    noneHint: 'Les messages attendent un téléphone tant qu’ils restent utiles.',
    inactiveName: 'Appareil inactif',
    states: {
      online: 'En ligne',
      offline: 'Hors ligne',
      pairing: 'En attente d’association',
      inactive: 'Inactif',
    },
    times: 'Association : {{paired}} · dernière activité : {{seen}}',
    deactivate: 'Désactiver',
    deactivateQuestion: 'Désactiver « {{name}} » ?',
    deactivateText:
      'Il est déconnecté et ne reçoit plus de messages. Le réactiver demande un nouveau code.',
    reactivate: 'Réactiver',
    newCode: 'Nouveau code',
    usesPush:
      'Ce téléphone ne relève les messages que toutes les 15 minutes environ. Dans l’application, réglez Notification channel sur SSE Only, puis redémarrez-la.',
    loadFailed: 'Impossible de charger les téléphones',
    deactivateFailed: 'Impossible de désactiver le téléphone',
    connected: 'dernière connexion : {{time}}',
    filter: {
      all: 'Tous',
      active: 'Actifs',
      inactive: 'Inactifs',
    },
  },
  pairing: {
    title: 'Associer un téléphone',
    nameExample: 'Téléphone de l’accueil',
    show: 'Afficher le code',
    code: 'QR code d’association',
    scan: 'Scannez ce code avec l’appareil photo du téléphone pour y copier les deux valeurs. Il ne sert qu’une fois (expiration : {{time}}).',
    install: 'Installez SMS Gateway for Android depuis sms-gate.app.',
    enter:
      'Dans Settings, Cloud Server, saisissez les deux valeurs ci-dessous et réglez Notification channel sur SSE Only.',
    start: 'Dans Home, activez Cloud server, touchez Offline et choisissez Sign Up.',
    needsHttps:
      'L’application exige une adresse https, et cette installation n’en a pas. Adressez-vous à son responsable.',
    done: 'Le téléphone est associé.',
    copy: 'Copier',
    copied: 'Copié',
  },
  prepaid: {
    title: 'Solde',
    buy: 'Recharger',
    buyHint:
      'Vous pouvez recharger par carte, à partir de 10 €. Un message en échec est remboursé.',
    topUp:
      'Pour recharger, adressez-vous au responsable de cette installation. Le minimum est de 10 €. Un message en échec est remboursé.',
    prices: 'Tarifs',
    pricesHint: 'Par segment, majoration de {{markup}} % incluse.',
    ledger: 'Mouvements',
    kinds: {
      credit: 'Recharge',
      charge: 'SMS',
      refund: 'Remboursement',
    },
  },
};
