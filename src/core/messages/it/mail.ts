export const mailErrors = {
  MAIL_SERVER_FAILED: 'Impossibile usare il server {{protocol}}.',
  MAIL_SERVER_FAILED_network:
    'Errore di rete {{protocol}}: il server non è stato trovato o non ha risposto in tempo. Ne controlli nome e porta.',
  MAIL_SERVER_FAILED_connection:
    'Errore di connessione {{protocol}}: il server ha rifiutato o chiuso la connessione. Controlli la porta e la modalità di sicurezza.',
  MAIL_SERVER_FAILED_security:
    'Errore di sicurezza {{protocol}}: impossibile stabilire una connessione sicura. Controlli la modalità di sicurezza e che il server abbia un certificato valido per questo nome.',
  MAIL_SERVER_FAILED_authentication:
    'Errore di autenticazione {{protocol}}: il server ha rifiutato il nome utente o la password. Molti provider richiedono qui una password per le app.',
  MAIL_SERVER_FAILED_server:
    'Errore del server {{protocol}}: il server ha rifiutato una richiesta. La casella potrebbe essere piena, o il provider potrebbe avere un guasto.',
  MAIL_SERVER_FAILED_privateHost:
    'Il server {{protocol}} è su una rete privata, che questa installazione non contatta.',
  MAIL_NOT_SENT: 'Il messaggio non è stato inviato: il server di posta non era raggiungibile.',
  MAIL_NOT_SENT_rejected: 'Il server di posta ha rifiutato il messaggio: {{detail}}',
  MAIL_NOT_SENT_noEmails:
    'Il messaggio non è stato inviato: l’abbonamento ha esaurito le e-mail gestite.',
  MAIL_NOT_SENT_unknown:
    'Il server di posta ha ricevuto il messaggio senza rispondere, quindi potrebbe essere stato inviato. Chieda al destinatario prima di inviarlo di nuovo.',
  MAIL_REFUSED: 'Operazione non possibile con questa e-mail.',
  MAIL_REFUSED_noAccount: 'Nessuna configurazione IMAP. Aggiunga prima un account e-mail.',
  MAIL_REFUSED_disconnected: 'Questo account è scollegato. Lo colleghi in Azienda, Sistema e-mail.',
  MAIL_REFUSED_sendsCompanyMail:
    'Notifiche e fatture passano da questo account. Scelga prima un altro modo per inviarle.',
  MAIL_REFUSED_tooManyAccounts_one: 'Un’azienda può avere al massimo {{count}} account e-mail.',
  MAIL_REFUSED_tooManyAccounts_many: 'Un’azienda può avere al massimo {{count}} account e-mail.',
  MAIL_REFUSED_tooManyAccounts_other: 'Un’azienda può avere al massimo {{count}} account e-mail.',
  MAIL_REFUSED_alreadyLoading: 'Caricamento già in corso',
  MAIL_REFUSED_notDraft: 'Questo messaggio non è una bozza. Forse è già stato inviato.',
  MAIL_REFUSED_beingSent: 'Questo messaggio è in fase di invio.',
  MAIL_REFUSED_notInTrash:
    'Solo i messaggi nel cestino si possono ripristinare o eliminare definitivamente.',
  MAIL_REFUSED_otherAccount:
    'Un messaggio si può spostare solo in una cartella dello stesso account.',
  MAIL_REFUSED_standardFolder: 'È una cartella standard e non si può eliminare.',
  MAIL_REFUSED_hasSubfolders: 'Elimini prima le cartelle che contiene.',
  MAIL_REFUSED_incomplete:
    'Non è stato possibile scaricare l’intero messaggio dal server di posta, quindi mancherebbero gli allegati.',
  CAMPAIGN_REFUSED: 'Lo stato della campagna non lo consente più.',
  CAMPAIGN_REFUSED_started: 'Una campagna già avviata non si può modificare così né eliminare.',
  CAMPAIGN_REFUSED_noAudience:
    'Nessuno che abbia acconsentito alle e-mail promozionali corrisponde a questi filtri.',
} as const;

export const mailProblems = {
  mailHost: 'Inserisca solo il nome del server, ad esempio imap.example.com.',
  mailPasswordAgain: 'Reinserisca la password, perché il server o il nome utente è cambiato.',
  mailAccountTaken: 'Questo indirizzo è già stato aggiunto.',
  mailFolderName: 'Il nome di una cartella non può contenere . / \\ % * o ".',
  mailFolderTaken: 'Esiste già una cartella con questo nome.',
  mailRecipient: 'Aggiunga almeno un destinatario.',
  mailAddress: '{{address}} non è un indirizzo e-mail valido.',
  mailFileTooLarge:
    'File troppo grande: gli allegati possono arrivare a {{megabytes}} MB in tutto.',
  mailFileCount_one: 'File rifiutato: un messaggio può avere {{count}} allegato.',
  mailFileCount_many: 'File rifiutato: un messaggio può avere {{count}} allegati.',
  mailFileCount_other: 'File rifiutato: un messaggio può avere {{count}} allegati.',
  mailFileProgram: 'File rifiutato: programmi e script non si possono inviare per e-mail.',
  mailKeyword: '{{keyword}} non è una variabile utilizzabile qui.',
  mailNoName: 'Il nome del destinatario non è noto. Lo scriva al posto di {{keyword}}.',
  mailPastTime: 'Scelga un momento futuro.',
} as const;
