export const invoiceErrors = {
  SELLER_MISSING:
    'Saisissez d’abord les données de facturation de l’entreprise dans Informations légales.',
  ALREADY_INVOICED: 'Cette transaction a déjà une facture ou un brouillon.',
  INVOICE_TIME_LIMIT:
    'Le délai est dépassé : une facture ne peut être générée que le jour de la transaction.',
  NOT_INVOICEABLE: 'Cette transaction ne peut pas être facturée.',
  NOT_INVOICEABLE_kind: 'Seules les ventes et les recettes peuvent être facturées.',
  NOT_INVOICEABLE_reversed: 'Cette transaction a été extournée et ne peut donc pas être facturée.',
  NOT_INVOICEABLE_empty:
    'Il n’y a rien à facturer ici : les pourboires et les règlements de solde ne le sont jamais.',
  NOT_INVOICEABLE_depositUsed: 'Cet acompte figure déjà sur la facture définitive.',
  NO_CUSTOMER_EMAIL: 'Le client n’a pas d’adresse e-mail où envoyer la facture.',
  INVOICE_NUMBER_IN_USE:
    'Le numéro {{number}} a déjà été utilisé. Changez le format de numérotation dans les paramètres des factures.',
  INVOICE_STATE_REFUSED: 'Cette action est impossible sur cette facture.',
  INVOICE_STATE_REFUSED_issued:
    'Cette facture a été émise. Elle ne peut plus qu’être annulée ou rectifiée.',
  INVOICE_STATE_REFUSED_unissued: 'Cette facture n’a pas encore été émise.',
  INVOICE_STATE_REFUSED_cancelled: 'Cette facture a déjà été annulée ou remboursée.',
  INVOICE_STATE_REFUSED_notCharge:
    'Cette action est impossible sur une facture d’annulation ou rectificative.',
  INVOICE_STATE_REFUSED_notStorno:
    'Seule une facture d’annulation en vigueur peut être annulée ainsi.',
  INVOICE_STATE_REFUSED_stillReversed:
    'La transaction est toujours extournée. Annulez son extourne dans Finances : une nouvelle facture sera émise.',
  INVOICE_STATE_REFUSED_deducted:
    'Une facture définitive déduit cette facture d’acompte. Annulez d’abord la facture définitive.',
  INVOICE_FILE_UNAVAILABLE: 'Ce fichier n’est pas disponible.',
  INVOICE_FILE_UNAVAILABLE_notReady:
    'Billingo n’a pas encore créé le PDF. Réessayez dans un instant.',
  INVOICE_FILE_UNAVAILABLE_mixed:
    'La norme EN 16931 n’admet pas d’articles hors champ de la TVA à côté d’autres articles. Utilisez le PDF.',
  INVOICE_FILE_UNAVAILABLE_standard:
    'La norme EN 16931 ne prévoit pas la devise ou le pays de cette facture. Utilisez le PDF.',
};

export const invoiceProblems = {
  numberFormat:
    'Utilisez un seul compteur, comme {NNNN}, entouré de dates, de lettres, de chiffres et de - / . _',
  numberFormatRepeats: 'Ce format reprendrait le numéro d’une facture antérieure.',
  numberFormatInUse: 'Un autre vendeur ayant le même identifiant fiscal utilise ce format.',
  buyerVatNumber:
    'L’autoliquidation et les livraisons intracommunautaires exigent le numéro de TVA du client.',
  otherSale: 'Ceci appartient à une autre vente.',
};
