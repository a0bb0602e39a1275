export const planErrors = {
  SUBSCRIPTION_EXPIRED:
    'L’abonnement a expiré. Tout reste consultable et exportable ; renouvelez-le pour faire des modifications.',
  LOCATION_LIMIT:
    'Nombre d’établissements actifs couverts par l’abonnement : {{allowed}}. Ajoutez-en d’abord un dans Abonnement.',
  LOCATION_LIMIT_ordered:
    'Nombre d’établissements actifs couverts par la période en attente de paiement : {{allowed}}. Annulez-la d’abord dans Abonnement.',
  PURCHASE_REFUSED:
    'Aucun achat en ligne n’est possible ici. Adressez-vous au responsable de cette installation.',
  PURCHASE_REFUSED_inactive: 'Un abonnement en cours est nécessaire. Abonnez-vous d’abord.',
  PURCHASE_REFUSED_nothing: 'Ajoutez un établissement ou l’assistant IA.',
  PURCHASE_REFUSED_noSms: 'Cette installation ne propose pas de SMS prépayés.',
  PURCHASE_REFUSED_busy: 'Un autre paiement vient d’être lancé. Terminez-le ou annulez-le d’abord.',
  PURCHASE_REFUSED_changed: 'Le prix vient de changer. Vérifiez-le, puis réessayez.',
  PURCHASE_REFUSED_justPaid:
    'Votre paiement précédent vient d’arriver. Vérifiez que celui-ci est toujours nécessaire.',
  PURCHASE_REFUSED_provider:
    'Erreur de paiement : Stripe n’a pas répondu correctement. Réessayez plus tard.',
  BILLING_DATA_MISSING: 'Les données de facturation sont requises avant le paiement.',
  AI_UNAVAILABLE: 'Aucun modèle d’IA n’est configuré sur cette installation.',
  AI_UNAVAILABLE_notSubscribed: 'L’abonnement n’inclut pas l’assistant IA.',
  AI_FAILED: 'Le modèle est injoignable. Réessayez plus tard.',
  AI_FAILED_cancelled: 'La demande a été annulée.',
  AI_FAILED_timeout: 'Le modèle n’a pas répondu à temps.',
  AI_FAILED_busy: 'Le modèle est occupé. Réessayez dans une minute.',
  AI_FAILED_settings:
    'Le fournisseur du modèle a refusé la demande. Prévenez le responsable de cette installation.',
  AI_FAILED_declined: 'Le modèle a décliné cette demande.',
  AI_FAILED_tooLong: 'La réponse est devenue trop longue. Essayez un texte plus court.',
  AI_FAILED_malformed:
    'La réponse du modèle est inutilisable. Réessayez, ou reformulez la demande.',
  TOO_MANY_REQUESTS_ai: 'L’entreprise a épuisé ses requêtes IA pour aujourd’hui.',
};

export const planProblems = {
  locationsInUse_one:
    'Vous avez {{count}} établissement actif. Choisissez-en autant, ou désactivez-en un d’abord.',
  locationsInUse_many:
    'Vous avez {{count}} établissements actifs. Choisissez-en autant, ou désactivez-en un d’abord.',
  locationsInUse_other:
    'Vous avez {{count}} établissements actifs. Choisissez-en autant, ou désactivez-en un d’abord.',
  topUpAmount: 'Saisissez un montant entre 10 € et 1 000 €.',
  adminEmail: 'Cette adresse e-mail est déjà utilisée par votre compte administrateur',
  noEmployee: 'Ajoutez au moins un collaborateur',
  servicesOrEvents: 'Choisissez les prestations, les événements ou les deux.',
  hoursPerDay: 'Saisissez plus de 0 et au plus 24 heures.',
  noVatNumber:
    'Saisissez-le. Si vous n’en avez pas, choisissez « Manuellement » ou « Plus tard » ci-dessus.',
  noDraft:
    'Il n’y a aucune donnée pour continuer. Interrogez l’assistant, ou revenez choisir une autre méthode.',
  nothingToSave: 'Il n’y a aucune donnée à enregistrer.',
};
