export const moneyErrors = {
  REGISTER_NOT_OPEN:
    'Les paiements en espèces exigent une caisse ouverte. Ouvrez d’abord la caisse du jour.',
  REGISTER_NOT_OPEN_overnight:
    'La caisse d’un jour précédent est encore ouverte. Clôturez-la, puis ouvrez celle du jour.',
  REGISTER_NOT_OPEN_closed: 'Cette caisse n’est pas ouverte.',
  REGISTER_ALREADY_OPEN: 'La caisse est déjà ouverte.',
  REGISTER_ALREADY_OPEN_overnight:
    'La caisse d’un jour précédent est encore ouverte. Clôturez-la d’abord.',
  REGISTER_ALREADY_OPEN_location: 'Clôturez d’abord la caisse de cet établissement.',
  INSUFFICIENT_CASH: 'Il n’y a pas assez d’espèces dans le tiroir.',
  INSUFFICIENT_PAYMENT: 'Paiement insuffisant : le montant payé est inférieur au total.',
  OVERPAYMENT: 'Seules les espèces peuvent dépasser le montant dû.',
  OVERPAYMENT_balance: 'Ce montant dépasse le reste dû.',
  OVERPAYMENT_price: 'Ce montant dépasse ce qu’il reste à payer sur le prix.',
  NO_DEPOSIT: 'Aucun acompte n’a été versé pour cette visite.',
  DEPOSIT_IN_USE: 'Cette visite reste à payer : son acompte ne peut pas être conservé.',
  NOT_FOR_SALE: '« {{name}} » n’est pas en vente.',
  NOT_FOR_SALE_currency: '« {{name}} » n’a pas de prix dans cette devise. Saisissez-en un.',
  NOT_FOR_SALE_sold: 'L’article « {{name}} » a déjà été vendu.',
  VOUCHER_REFUSED: 'Aucune carte cadeau ni aucun coupon n’a le code {{voucherCode}}.',
  VOUCHER_REFUSED_inactive: 'Le code {{voucherCode}} est désactivé.',
  VOUCHER_REFUSED_unsold: 'Le code {{voucherCode}} n’a pas encore été vendu.',
  VOUCHER_REFUSED_notYet: 'Le code {{voucherCode}} n’est pas encore valable.',
  VOUCHER_REFUSED_expired: 'Le code {{voucherCode}} a expiré.',
  VOUCHER_REFUSED_usedUp: 'Le code {{voucherCode}} est épuisé.',
  VOUCHER_REFUSED_currency: 'Le code {{voucherCode}} est dans une autre devise.',
  VOUCHER_REFUSED_nothing:
    'Le code {{voucherCode}} ne s’applique à rien de ce qui reste à payer dans cette vente.',
  VOUCHER_REFUSED_alone:
    'Le code {{voucherCode}} n’est pas cumulable avec d’autres bons ou remises.',
  VOUCHER_REFUSED_spent:
    'Le code {{voucherCode}} a été utilisé depuis. Extournez d’abord cette utilisation.',
  VOUCHER_REFUSED_notExpired: 'Seul le solde restant d’une carte cadeau expirée peut être radié.',
  VOUCHER_IN_USE: 'Cet élément est comptabilisé et doit être conservé. Désactivez-le plutôt.',
  TRANSACTION_SETTLED:
    'Seule une transaction en attente peut être modifiée. Celle-ci doit être extournée.',
  TRANSACTION_SETTLED_balance:
    'Ce virement appartient à une vente : son montant est fixe. Annulez-le plutôt.',
  ALREADY_REVERSED: 'La transaction est déjà extournée.',
  CANNOT_REVERSE: 'Cette transaction ne peut pas être extournée.',
  CANNOT_REVERSE_refunded:
    'Une partie de cette vente a été remboursée. Remboursez plutôt le reste.',
  CANNOT_REVERSE_settled:
    'Le solde dû de cette vente a été réglé depuis. Extournez d’abord ce paiement, ou remboursez les lignes.',
  CANNOT_REVERSE_depositUsed:
    'L’acompte a été imputé ou rendu depuis. Extournez d’abord cette opération.',
  CANNOT_REVERSE_line: 'Seul le reste d’une ligne vendue peut être remboursé.',
  TRANSACTION_HAS_INVOICE:
    'Cette transaction a une facture : une facture d’annulation est nécessaire.',
  TRANSACTION_HAS_INVOICE_pending:
    'Cette transaction a une facture ou un brouillon de facture et ne peut être ni modifiée ni supprimée. Abandonnez-la plutôt.',
  CANNOT_UNDO_STORNO: 'L’extourne ne peut pas être annulée.',
  CANNOT_REVERSE_stripeAmount:
    'Ce montant dépasse ce qu’il reste du paiement en ligne. Remboursez-le autrement.',
  CANNOT_REVERSE_stripeUnbooked:
    'Un montant supérieur a déjà été remboursé dans Stripe. Remboursez au moins autant ici.',
  CANNOT_UNDO_STORNO_stripe:
    'L’argent a été remboursé via Stripe : l’extourne ne peut pas être annulée.',
  VOUCHER_REFUSED_inShop: 'Une commande accepte un seul coupon et une seule carte cadeau.',
  VOUCHER_REFUSED_held:
    'Le code {{voucherCode}} est réservé pour une commande non payée de la boutique. Payez ou annulez d’abord cette commande.',
  ORDER_REFUSED: 'Cette commande est déjà close.',
  ORDER_REFUSED_unpaid: 'Cette commande n’a pas encore été payée.',
  ORDER_REFUSED_paid: 'Cette commande a déjà été payée. Elle ne peut plus qu’être remboursée.',
  ORDER_REFUSED_open:
    'La commande {{number}} est encore en cours. Terminez-la ou annulez-la d’abord.',
  ORDER_REFUSED_closed: 'Il n’est pas possible de commander en ligne. Merci de nous contacter.',
  ORDER_REFUSED_payment: 'Ce moyen de paiement n’est pas proposé.',
  ORDER_REFUSED_tooMany:
    'Vous avez plusieurs commandes impayées. Retirez-en ou annulez-en une d’abord.',
  ONLINE_PAYMENT_REFUSED: 'Le paiement en ligne est indisponible pour le moment.',
  ONLINE_PAYMENT_REFUSED_small: 'Ce montant est trop faible pour être payé en ligne.',
  ONLINE_PAYMENT_REFUSED_over: 'Ce paiement n’est plus attendu.',
  ONLINE_PAYMENT_REFUSED_method: 'Cette installation se connecte à Stripe d’une autre façon.',
  ONLINE_PAYMENT_REFUSED_notFailed: 'Ce remboursement ne demande plus aucune action.',
  PAYMENT_PROVIDER_FAILED: 'Le service de paiement est injoignable. Veuillez réessayer.',
  PAYMENT_PROVIDER_FAILED_key: 'Stripe n’accepte plus la clé utilisée pour la connexion.',
  PAYMENT_PROVIDER_FAILED_refused: 'Stripe a refusé la requête. Veuillez réessayer plus tard.',
  ALREADY_PAID: 'Cette visite a déjà été payée.',
  APPOINTMENT_PAID: 'Un paiement a été encaissé pour ce rendez-vous. Extournez-le d’abord.',
  CUSTOMER_OWES: 'Ce client a un solde dû. Réglez-le d’abord.',
};

export const moneyProblems = {
  oneThingPerLine: 'Indiquez exactement une prestation, un produit ou un bon par ligne.',
  applyCode: 'Appliquez ce code, ou effacez-le.',
  noItems: 'Ajoutez au moins un article.',
  customerForBalance: 'Choisissez le client qui devra cette somme.',
  locationCurrency: 'Cet établissement n’accepte pas cette devise.',
  likeTheVisit: 'La valeur doit être la même que sur la réservation.',
  onlyToday: 'Les espèces s’enregistrent le jour même du mouvement.',
  codeInUse: 'Une autre carte cadeau ou un autre coupon a ce code.',
  voucherCode_one: 'Utilisez au moins {{count}} lettre ou chiffre.',
  voucherCode_many: 'Utilisez au moins {{count}} lettres ou chiffres.',
  voucherCode_other: 'Utilisez au moins {{count}} lettres ou chiffres.',
  priceAboveValue: 'Le prix ne doit pas dépasser la valeur.',
  fixedOnceIssued: 'Ceci ne peut plus changer une fois le bon émis.',
  stripeKey: 'Saisissez une clé secrète, qui commence par sk_ ou rk_.',
  stripeKeyRefused: 'Stripe n’accepte pas cette clé.',
  stripeWebhookSecret: 'Saisissez une clé secrète de signature, qui commence par whsec_.',
  wholeForints: 'Saisissez un nombre entier de forints.',
};
