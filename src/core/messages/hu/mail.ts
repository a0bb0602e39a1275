export const mailErrors = {
  MAIL_SERVER_FAILED: 'Az {{protocol}}-kiszolgáló nem használható.',
  MAIL_SERVER_FAILED_network:
    '{{protocol}} hálózati hiba: a kiszolgáló nem található, vagy nem válaszolt időben. Ellenőrizze a nevét és a portot.',
  MAIL_SERVER_FAILED_connection:
    '{{protocol}} kapcsolódási hiba: a kiszolgáló elutasította vagy bontotta a kapcsolatot. Ellenőrizze a portot és a titkosítás módját.',
  MAIL_SERVER_FAILED_security:
    '{{protocol}} biztonsági hiba: nem jött létre titkosított kapcsolat. Ellenőrizze a titkosítás módját, és hogy a kiszolgáló tanúsítványa érvényes-e erre a névre.',
  MAIL_SERVER_FAILED_authentication:
    '{{protocol}} hitelesítési hiba: a kiszolgáló nem fogadta el a felhasználónevet vagy a jelszót. Sok szolgáltatónál ide alkalmazásjelszó kell.',
  MAIL_SERVER_FAILED_server:
    '{{protocol}} kiszolgálóhiba: a kiszolgáló elutasított egy kérést. Lehet, hogy megtelt a postafiók, vagy a szolgáltatónál van hiba.',
  MAIL_SERVER_FAILED_privateHost:
    'Az {{protocol}}-kiszolgáló magánhálózaton van, amelyet ez a telepítés nem hív.',
  MAIL_NOT_SENT: 'A levél nem ment el: a levelezőkiszolgáló nem érhető el.',
  MAIL_NOT_SENT_rejected: 'A levelezőkiszolgáló elutasította a levelet: {{detail}}',
  MAIL_NOT_SENT_noEmails: 'A levél nem ment el: az előfizetés e-mail-kerete elfogyott.',
  MAIL_NOT_SENT_unknown:
    'A kiszolgáló átvette a levelet, de nem válaszolt, így lehet, hogy elment. Újraküldés előtt kérdezze meg a címzettet.',
  MAIL_REFUSED: 'Ez ezzel a levéllel nem tehető meg.',
  MAIL_REFUSED_noAccount: 'Nincs IMAP-beállítás. Előbb adjon hozzá egy e-mail-fiókot.',
  MAIL_REFUSED_disconnected:
    'Ez a fiók le van választva. A Cég, E-mail-rendszer oldalon csatlakoztathatja.',
  MAIL_REFUSED_sendsCompanyMail:
    'Az értesítések és a számlák ezen a fiókon át mennek. Előbb válasszon nekik más küldési módot.',
  MAIL_REFUSED_tooManyAccounts_one: 'Egy cégnek legfeljebb {{count}} e-mail-fiókja lehet.',
  MAIL_REFUSED_tooManyAccounts_other: 'Egy cégnek legfeljebb {{count}} e-mail-fiókja lehet.',
  MAIL_REFUSED_alreadyLoading: 'A betöltés már folyamatban van',
  MAIL_REFUSED_notDraft: 'Ez a levél nem piszkozat. Lehet, hogy már elküldték.',
  MAIL_REFUSED_beingSent: 'A levél küldése folyamatban van.',
  MAIL_REFUSED_notInTrash: 'Csak a kukában lévő levél állítható vissza vagy törölhető végleg.',
  MAIL_REFUSED_otherAccount: 'A levél csak a saját fiókja mappáiba helyezhető át.',
  MAIL_REFUSED_standardFolder: 'Ez alapmappa, nem törölhető.',
  MAIL_REFUSED_hasSubfolders: 'Előbb törölje a benne lévő mappákat.',
  MAIL_REFUSED_incomplete:
    'A teljes levelet nem sikerült letölteni a kiszolgálóról, így a mellékletei hiányoznának.',
  CAMPAIGN_REFUSED: 'A kampány mostani állapotában ez már nem lehetséges.',
  CAMPAIGN_REFUSED_started: 'Az elindított kampány így már nem módosítható, és nem törölhető.',
  CAMPAIGN_REFUSED_noAudience:
    'A szűrőknek senki sem felel meg azok közül, akik hozzájárultak a marketinglevelekhez.',
} as const;

export const mailProblems = {
  mailHost: 'Csak a kiszolgáló nevét adja meg, például imap.example.com.',
  mailPasswordAgain:
    'Adja meg újra a jelszót, mert a kiszolgáló vagy a felhasználónév megváltozott.',
  mailAccountTaken: 'Ez a cím már hozzá van adva.',
  mailFolderName: 'A mappa nevében nem lehet . / \\ % * vagy ".',
  mailFolderTaken: 'Már van ilyen nevű mappa.',
  mailRecipient: 'Adjon meg legalább egy címzettet.',
  mailAddress: 'Ez nem érvényes e-mail-cím: {{address}}',
  mailFileTooLarge: 'A fájl túl nagy: a mellékletek összesen {{megabytes}} MB-osak lehetnek.',
  mailFileCount_one: 'A fájl elutasítva: egy levélnek {{count}} melléklete lehet.',
  mailFileCount_other: 'A fájl elutasítva: egy levélnek {{count}} melléklete lehet.',
  mailFileProgram: 'A fájl elutasítva: program és parancsfájl nem küldhető e-mailben.',
  mailKeyword: 'Ez a kulcsszó itt nem használható: {{keyword}}',
  mailNoName: 'A címzett neve nem ismert. Írja be ennek a helyére: {{keyword}}',
  mailPastTime: 'Jövőbeli időpontot válasszon.',
} as const;
