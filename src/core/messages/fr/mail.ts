export const mailErrors = {
  MAIL_SERVER_FAILED: 'Le serveur {{protocol}} n’a pas pu être utilisé.',
  MAIL_SERVER_FAILED_network:
    'Erreur réseau {{protocol}} : le serveur est introuvable ou n’a pas répondu à temps. Vérifiez son nom et son port.',
  MAIL_SERVER_FAILED_connection:
    'Erreur de connexion {{protocol}} : le serveur a refusé ou fermé la connexion. Vérifiez le port et le mode de sécurité.',
  MAIL_SERVER_FAILED_security:
    'Erreur de sécurité {{protocol}} : aucune connexion sécurisée n’a pu être établie. Vérifiez le mode de sécurité, et que le serveur a un certificat valide pour ce nom.',
  MAIL_SERVER_FAILED_authentication:
    'Erreur d’authentification {{protocol}} : le serveur a refusé le nom d’utilisateur ou le mot de passe. De nombreux fournisseurs exigent ici un mot de passe d’application.',
  MAIL_SERVER_FAILED_server:
    'Erreur du serveur {{protocol}} : une requête a été refusée. La boîte est peut-être pleine, ou le fournisseur en panne.',
  MAIL_SERVER_FAILED_privateHost:
    'Le serveur {{protocol}} est sur un réseau privé, que cette installation ne contacte pas.',
  MAIL_NOT_SENT: 'Le message n’a pas été envoyé : le serveur de messagerie est injoignable.',
  MAIL_NOT_SENT_rejected: 'Le serveur de messagerie a refusé le message : {{detail}}',
  MAIL_NOT_SENT_noEmails:
    'Le message n’a pas été envoyé : les e-mails gérés de l’abonnement sont épuisés.',
  MAIL_NOT_SENT_unknown:
    'Le serveur de messagerie a pris le message sans répondre : il a peut-être été envoyé. Demandez au destinataire avant de le renvoyer.',
  MAIL_REFUSED: 'Cette action est impossible sur cet e-mail.',
  MAIL_REFUSED_noAccount: 'Aucune configuration IMAP. Ajoutez d’abord un compte e-mail.',
  MAIL_REFUSED_disconnected:
    'Ce compte est déconnecté. Connectez-le dans Entreprise, Système d’e-mail.',
  MAIL_REFUSED_sendsCompanyMail:
    'Les notifications et les factures passent par ce compte. Choisissez d’abord un autre mode d’envoi.',
  MAIL_REFUSED_tooManyAccounts_one: 'Une entreprise peut avoir au plus {{count}} compte e-mail.',
  MAIL_REFUSED_tooManyAccounts_many: 'Une entreprise peut avoir au plus {{count}} comptes e-mail.',
  MAIL_REFUSED_tooManyAccounts_other: 'Une entreprise peut avoir au plus {{count}} comptes e-mail.',
  MAIL_REFUSED_alreadyLoading: 'Chargement déjà en cours',
  MAIL_REFUSED_notDraft: 'Ce message n’est pas un brouillon. Il a peut-être déjà été envoyé.',
  MAIL_REFUSED_beingSent: 'Ce message est en cours d’envoi.',
  MAIL_REFUSED_notInTrash:
    'Seuls les messages de la corbeille peuvent être restaurés ou supprimés définitivement.',
  MAIL_REFUSED_otherAccount:
    'Un message ne peut être déplacé que vers un dossier de son propre compte.',
  MAIL_REFUSED_standardFolder: 'Ce dossier standard ne peut pas être supprimé.',
  MAIL_REFUSED_hasSubfolders: 'Supprimez d’abord les dossiers qu’il contient.',
  MAIL_REFUSED_incomplete:
    'Le message n’a pas pu être récupéré en entier sur le serveur de messagerie : ses pièces jointes manqueraient.',
  CAMPAIGN_REFUSED: 'L’état de la campagne ne le permet plus.',
  CAMPAIGN_REFUSED_started: 'Une campagne lancée ne peut être ni modifiée ainsi ni supprimée.',
  CAMPAIGN_REFUSED_noAudience:
    'Aucune personne ayant accepté les e-mails commerciaux ne correspond à ces filtres.',
} as const;

export const mailProblems = {
  mailHost: 'Saisissez seulement le nom du serveur, par exemple imap.example.com.',
  mailPasswordAgain:
    'Saisissez à nouveau le mot de passe, car le serveur ou le nom d’utilisateur a changé.',
  mailAccountTaken: 'Cette adresse a déjà été ajoutée.',
  mailFolderName: 'Un nom de dossier ne peut pas contenir . / \\ % * ni ".',
  mailFolderTaken: 'Un dossier porte déjà ce nom.',
  mailRecipient: 'Ajoutez au moins un destinataire.',
  mailAddress: '{{address}} n’est pas une adresse e-mail valide.',
  mailFileTooLarge:
    'Fichier trop volumineux : les pièces jointes sont limitées à {{megabytes}} Mo au total.',
  mailFileCount_one: 'Fichier refusé : un message peut avoir {{count}} pièce jointe.',
  mailFileCount_many: 'Fichier refusé : un message peut avoir {{count}} pièces jointes.',
  mailFileCount_other: 'Fichier refusé : un message peut avoir {{count}} pièces jointes.',
  mailFileProgram:
    'Fichier refusé : les programmes et les scripts ne peuvent pas être envoyés par e-mail.',
  mailKeyword: 'La variable {{keyword}} ne peut pas être utilisée ici.',
  mailNoName: 'Le nom du destinataire est inconnu. Écrivez-le à la place de {{keyword}}.',
  mailPastTime: 'Choisissez une heure à venir.',
} as const;
