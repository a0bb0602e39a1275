import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Modèles',
  description: 'Les textes envoyés à vos clients.',
  add: 'Ajouter un modèle',
  new: 'Nouveau modèle',
  created: 'Modèle créé',
  updated: 'Modèle mis à jour',
  deleted: 'Modèle supprimé',
  deleteQuestion: 'Supprimer « {{name}} » ?',
  deleteConsequence:
    'Un autre modèle actif du même type le remplace. S’il n’y en a pas, ce message n’est plus envoyé.',
  emptyTitle: 'Aucun modèle',
  emptyText: 'Sans modèle, rien n’est envoyé aux clients.',
  fields: {
    templateType: 'Type de modèle',
    messageType: 'Type de message',
    deviceType: 'Envoyé par',
    languages: 'Langues',
    subject: 'Objet',
    email: 'Texte de l’e-mail',
    sms: 'Texte du SMS',
    gsm7: 'Convertir en GSM-7',
    gsm7Hint:
      'Simplifie certains accents pour qu’un segment contienne 160 caractères au lieu de 70.',
  },
  templateTypes: {
    custom: 'Personnalisé',
    registration: 'Inscription',
  },
  deviceTypes: {
    both: 'E-mail et SMS',
    email: 'E-mail uniquement',
    sms: 'SMS uniquement',
  },
  keyword: 'Variable',
  keywordForSubject: 'Insérer une variable dans l’objet',
  keywordForSms: 'Insérer une variable dans le SMS',
  unknownKeywords: 'Variables inconnues : {{names}}',
  preview: 'Aperçu',
  encodings: {
    gsm7: 'GSM-7',
    ucs2: 'UCS-2',
  },
  characters_one: '{{count}} caractère',
  characters_many: '{{count}} caractères',
  characters_other: '{{count}} caractères',
  billedBySegment: 'chaque segment coûte un SMS',
  test: {
    send: 'Envoyer un test',
    submit: 'Envoyer',
    queued: 'Un test est en cours d’envoi à {{address}}',
    smsQueued: 'Le SMS de test est en attente d’envoi',
  },
  keywords: {
    customerName: 'Nom du client',
    companyName: 'Nom de l’entreprise',
    companyPhone: 'Téléphone de l’entreprise',
    bookingLink: 'Page de réservation',
    serviceName: 'Prestation ou événement',
    employeeName: 'Collaborateur',
    date: 'Date',
    time: 'Heure',
    dates: 'Toutes les dates, avec leur heure',
    price: 'Prix',
    locationName: 'Établissement',
    locationAddress: 'Adresse de l’établissement',
    locationPhone: 'Téléphone de l’établissement',
    manageLink: 'Lien pour voir ou annuler',
    cancellationReason: 'Motif de l’annulation',
    offerLink: 'Lien vers la proposition',
    offerExpires: 'Fin de la proposition',
    orderNumber: 'Numéro de commande',
    orderStatus: 'Statut de la commande',
    orderTotal: 'Total de la commande',
    orderLink: 'Lien vers la commande',
    paidAhead: 'Acompte versé, le cas échéant',
  },
  samples: {
    customerName: 'Camille Moreau',
    serviceName: 'Coupe',
    employeeName: 'Julie Garnier',
    locationName: 'Centre-ville',
    locationAddress: '12 rue du Marché, 44000 Nantes',
    cancellationReason: 'La coiffeuse est souffrante',
    orderStatus: 'Prête à retirer',
    paidAhead: 'Acompte versé : 10,00 €',
  },
  defaults: {
    created: {
      name: 'Confirmation',
      subject: 'Votre réservation chez {{companyName}} : {{date}}, {{time}}',
      email:
        '<p>Bonjour {{customerName}},</p><p>Merci pour votre réservation. Nous avons hâte de vous accueillir.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}<br>{{paidAhead}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}} : RDV confirmé. {{serviceName}}, {{dates}}.',
    },
    updating: {
      name: 'Modification',
      subject: 'Votre réservation chez {{companyName}} a changé : {{date}}, {{time}}',
      email:
        '<p>Bonjour {{customerName}},</p><p>Votre réservation a été modifiée. En voici le nouveau détail.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}} : RDV modifié. {{serviceName}} avec {{employeeName}}, {{dates}}.',
    },
    cancelled: {
      name: 'Annulation',
      subject: 'Annulation de votre réservation du {{date}} chez {{companyName}}',
      email:
        '<p>Bonjour {{customerName}},</p><p>Cette réservation est annulée.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>Vous pouvez choisir un autre créneau sur {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}} : RDV annulé. {{serviceName}}, {{dates}}.',
    },
    completed: {
      name: 'Remerciement',
      subject: 'Merci de votre visite chez {{companyName}}',
      email:
        '<p>Bonjour {{customerName}},</p><p>Merci de votre visite. Au plaisir de vous revoir.</p><p>Prenez votre prochain rendez-vous sur {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: 'Merci de votre visite chez {{companyName}}. Au plaisir de vous revoir.',
    },
    deleted: {
      name: 'Réservation supprimée',
      subject: 'Votre réservation du {{date}} chez {{companyName}} a été supprimée',
      email:
        '<p>Bonjour {{customerName}},</p><p>Nous avons retiré cette réservation de notre agenda. Si cela vous surprend, merci de nous contacter.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}} : votre RDV a été supprimé ({{dates}}).',
    },
    today: {
      name: 'Rappel',
      subject: 'Rappel : {{serviceName}} le {{date}} à {{time}}',
      email:
        '<p>Bonjour {{customerName}},</p><p>Nous avons hâte de vous accueillir très bientôt.</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: 'Rappel {{companyName}} : {{serviceName}} le {{date}} à {{time}}, {{locationAddress}}',
    },
    waitingListJoined: {
      name: 'Liste d’attente',
      subject: 'Vous êtes en liste d’attente : {{serviceName}}',
      email:
        '<p>Bonjour {{customerName}},</p><p>C’est complet pour le moment : vous êtes donc en liste d’attente. Nous vous écrirons dès que vous aurez une place.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{companyName}}</p>',
      sms: "{{companyName}} : inscription en liste d'attente. {{serviceName}}, {{dates}}.",
    },
    waitingListPromoted: {
      name: 'Une place s’est libérée',
      subject: 'Vous avez une place : {{serviceName}} le {{date}}',
      email:
        '<p>Bonjour {{customerName}},</p><p>Une place s’est libérée et elle est à vous. Si vous ne pouvez pas venir, merci de nous prévenir.</p><p><strong>{{dates}}</strong><br>{{serviceName}} · {{employeeName}}<br>{{price}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}} : vous avez une place. {{serviceName}}, {{dates}}.',
    },
    waitingListOffer: {
      name: 'Proposition de créneau',
      subject: 'Un créneau s’est libéré chez {{companyName}} : {{date}}, {{time}}',
      email:
        '<p>Bonjour {{customerName}},</p><p>Un créneau que vous attendiez s’est libéré. Cette proposition est valable jusqu’au {{offerExpires}}.</p><p><strong>{{date}}, {{time}}</strong><br>{{serviceName}} · {{employeeName}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}} : libre le {{date}} à {{time}}. Réservez avant le {{offerExpires}} : {{offerLink}}',
    },
    orderStatus: {
      name: 'Suivi de commande',
      subject: 'Commande {{orderNumber}} : {{orderStatus}}',
      email:
        '<p>Bonjour {{customerName}},</p><p>Nouveau statut de votre commande {{orderNumber}} : <strong>{{orderStatus}}</strong><br>Total : {{orderTotal}}</p><p>{{locationName}}, {{locationAddress}}<br>{{locationPhone}}</p><p>{{companyName}}</p>',
      sms: '{{companyName}}, commande {{orderNumber}} : {{orderStatus}}.',
    },
    registration: {
      name: 'Bienvenue',
      subject: 'Bienvenue chez {{companyName}}',
      email:
        '<p>Bonjour {{customerName}},</p><p>Merci pour votre inscription.</p><p>Vous pouvez réserver à tout moment sur {{bookingLink}}</p><p>{{companyName}}</p>',
      sms: 'Bienvenue chez {{companyName}}. RDV sur {{bookingLink}}',
    },
  },
  failed: {
    create: 'Impossible de créer le modèle',
    update: 'Impossible de modifier le modèle',
    delete: 'Impossible de supprimer le modèle',
    refresh: 'Le modèle a été modifié, mais la liste n’a pas pu être actualisée',
  },
};
