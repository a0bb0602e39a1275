export const mailErrors = {
  MAIL_SERVER_FAILED: 'Server {{protocol}} sa nepodarilo použiť.',
  MAIL_SERVER_FAILED_network:
    'Chyba siete {{protocol}}: server sa nenašiel alebo neodpovedal včas. Skontrolujte jeho názov a port.',
  MAIL_SERVER_FAILED_connection:
    'Chyba pripojenia {{protocol}}: server spojenie odmietol alebo ukončil. Skontrolujte port a zabezpečenie.',
  MAIL_SERVER_FAILED_security:
    'Chyba zabezpečenia {{protocol}}: nepodarilo sa nadviazať bezpečné spojenie. Skontrolujte zabezpečenie a to, či má server platný certifikát pre tento názov.',
  MAIL_SERVER_FAILED_authentication:
    'Chyba overenia {{protocol}}: server odmietol meno používateľa alebo heslo. Mnohí poskytovatelia tu vyžadujú heslo aplikácie.',
  MAIL_SERVER_FAILED_server:
    'Chyba servera {{protocol}}: server odmietol požiadavku. Schránka môže byť plná alebo má poskytovateľ poruchu.',
  MAIL_SERVER_FAILED_privateHost:
    'Server {{protocol}} je v súkromnej sieti, do ktorej sa táto inštalácia nepripája.',
  MAIL_NOT_SENT: 'Správa sa neodoslala: poštový server bol nedostupný.',
  MAIL_NOT_SENT_rejected: 'Poštový server správu odmietol: {{detail}}',
  MAIL_NOT_SENT_noEmails: 'Správa sa neodoslala: balík e-mailov v predplatnom je vyčerpaný.',
  MAIL_NOT_SENT_unknown:
    'Poštový server správu prevzal, ale neodpovedal, takže sa mohla odoslať. Skôr než ju pošlete znova, opýtajte sa príjemcu.',
  MAIL_REFUSED: 'S týmto e-mailom to nemožno urobiť.',
  MAIL_REFUSED_noAccount: 'IMAP nie je nastavený. Najprv pridajte e-mailový účet.',
  MAIL_REFUSED_disconnected: 'Tento účet je odpojený. Pripojte ho v časti Firma, E-mailový systém.',
  MAIL_REFUSED_sendsCompanyMail:
    'Cez tento účet sa posielajú oznámenia a faktúry. Najprv vyberte iný spôsob ich odosielania.',
  MAIL_REFUSED_tooManyAccounts_one: 'Firma môže mať najviac {{count}} e-mailový účet.',
  MAIL_REFUSED_tooManyAccounts_few: 'Firma môže mať najviac {{count}} e-mailové účty.',
  MAIL_REFUSED_tooManyAccounts_many: 'Firma môže mať najviac {{count}} e-mailového účtu.',
  MAIL_REFUSED_tooManyAccounts_other: 'Firma môže mať najviac {{count}} e-mailových účtov.',
  MAIL_REFUSED_alreadyLoading: 'Už sa načítava',
  MAIL_REFUSED_notDraft: 'Táto správa nie je koncept. Možno už bola odoslaná.',
  MAIL_REFUSED_beingSent: 'Táto správa sa práve odosiela.',
  MAIL_REFUSED_notInTrash: 'Obnoviť alebo natrvalo odstrániť možno len správy v koši.',
  MAIL_REFUSED_otherAccount: 'Správu možno presunúť len do priečinka toho istého účtu.',
  MAIL_REFUSED_standardFolder: 'Toto je štandardný priečinok a nemožno ho odstrániť.',
  MAIL_REFUSED_hasSubfolders: 'Najprv odstráňte jeho podpriečinky.',
  MAIL_REFUSED_incomplete:
    'Správu sa nepodarilo celú načítať z poštového servera, takže by chýbali jej prílohy.',
  CAMPAIGN_REFUSED: 'Stav kampane to už neumožňuje.',
  CAMPAIGN_REFUSED_started: 'Spustenú kampaň nemožno takto meniť ani odstrániť.',
  CAMPAIGN_REFUSED_noAudience:
    'Týmto filtrom nevyhovuje nikto, kto súhlasil s marketingovými e-mailmi.',
} as const;

export const mailProblems = {
  mailHost: 'Zadajte len názov servera, napríklad imap.example.com.',
  mailPasswordAgain: 'Zadajte heslo znova, pretože sa zmenil server alebo meno používateľa.',
  mailAccountTaken: 'Táto adresa už bola pridaná.',
  mailFolderName: 'Názov priečinka nesmie obsahovať . / \\ % * ani ".',
  mailFolderTaken: 'Priečinok s týmto názvom už existuje.',
  mailRecipient: 'Pridajte aspoň jedného príjemcu.',
  mailAddress: '{{address}} nie je platná e-mailová adresa.',
  mailFileTooLarge: 'Súbor je príliš veľký: prílohy môžu mať spolu {{megabytes}} MB.',
  mailFileCount_one: 'Súbor bol odmietnutý: správa môže mať {{count}} prílohu.',
  mailFileCount_few: 'Súbor bol odmietnutý: správa môže mať {{count}} prílohy.',
  mailFileCount_many: 'Súbor bol odmietnutý: správa môže mať {{count}} prílohy.',
  mailFileCount_other: 'Súbor bol odmietnutý: správa môže mať {{count}} príloh.',
  mailFileProgram: 'Súbor bol odmietnutý: programy a skripty nemožno posielať e-mailom.',
  mailKeyword: 'Premennú {{keyword}} tu nemožno použiť.',
  mailNoName: 'Meno príjemcu nie je známe. Napíšte ho namiesto {{keyword}}.',
  mailPastTime: 'Vyberte čas v budúcnosti.',
} as const;
