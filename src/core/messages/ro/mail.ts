export const mailErrors = {
  MAIL_SERVER_FAILED: 'Serverul {{protocol}} nu a putut fi folosit.',
  MAIL_SERVER_FAILED_network:
    'Eroare de rețea {{protocol}}: serverul nu a fost găsit sau nu a răspuns la timp. Verificați numele și portul.',
  MAIL_SERVER_FAILED_connection:
    'Eroare de conexiune {{protocol}}: serverul a refuzat sau a închis conexiunea. Verificați portul și modul de securitate.',
  MAIL_SERVER_FAILED_security:
    'Eroare de securitate {{protocol}}: nu s-a putut stabili o conexiune sigură. Verificați modul de securitate și dacă serverul are un certificat valid pentru acest nume.',
  MAIL_SERVER_FAILED_authentication:
    'Eroare de autentificare {{protocol}}: serverul a refuzat numele de utilizator sau parola. Mulți furnizori cer aici o parolă de aplicație.',
  MAIL_SERVER_FAILED_server:
    'Eroare de server {{protocol}}: serverul a refuzat o cerere. Poate căsuța este plină sau furnizorul are o defecțiune.',
  MAIL_SERVER_FAILED_privateHost:
    'Serverul {{protocol}} este într-o rețea privată, pe care instalarea nu o accesează.',
  MAIL_NOT_SENT: 'Mesajul nu a fost trimis: serverul de e-mail nu a putut fi accesat.',
  MAIL_NOT_SENT_rejected: 'Serverul de e-mail a refuzat mesajul: {{detail}}',
  MAIL_NOT_SENT_noEmails: 'Mesajul nu a fost trimis: abonamentul nu mai are e-mailuri gestionate.',
  MAIL_NOT_SENT_unknown:
    'Serverul de e-mail a preluat mesajul, dar nu a răspuns, deci este posibil să fi fost trimis. Întrebați destinatarul înainte de a-l retrimite.',
  MAIL_REFUSED: 'Acțiunea nu este posibilă pentru acest e-mail.',
  MAIL_REFUSED_noAccount: 'Nu există o configurare IMAP. Adăugați mai întâi un cont de e-mail.',
  MAIL_REFUSED_disconnected: 'Acest cont este deconectat. Conectați-l în Firmă, Sistem de e-mail.',
  MAIL_REFUSED_sendsCompanyMail:
    'Notificările și facturile pleacă prin acest cont. Alegeți mai întâi altă cale de trimitere.',
  MAIL_REFUSED_tooManyAccounts_one: 'O firmă poate avea cel mult {{count}} cont de e-mail.',
  MAIL_REFUSED_tooManyAccounts_few: 'O firmă poate avea cel mult {{count}} conturi de e-mail.',
  MAIL_REFUSED_tooManyAccounts_other: 'O firmă poate avea cel mult {{count}} de conturi de e-mail.',
  MAIL_REFUSED_alreadyLoading: 'Se încarcă deja',
  MAIL_REFUSED_notDraft: 'Acest mesaj nu este o ciornă. Poate a fost deja trimis.',
  MAIL_REFUSED_beingSent: 'Acest mesaj este în curs de trimitere.',
  MAIL_REFUSED_notInTrash: 'Doar mesajele din coș pot fi restaurate sau șterse definitiv.',
  MAIL_REFUSED_otherAccount: 'Un mesaj se poate muta doar într-un dosar al contului său.',
  MAIL_REFUSED_standardFolder: 'Acesta este un dosar standard și nu poate fi șters.',
  MAIL_REFUSED_hasSubfolders: 'Ștergeți mai întâi dosarele din interiorul lui.',
  MAIL_REFUSED_incomplete:
    'Mesajul nu a putut fi preluat întreg de pe serverul de e-mail, deci i-ar lipsi atașamentele.',
  CAMPAIGN_REFUSED: 'Starea campaniei nu mai permite acest lucru.',
  CAMPAIGN_REFUSED_started: 'O campanie începută nu poate fi modificată astfel sau ștearsă.',
  CAMPAIGN_REFUSED_noAudience:
    'Nimeni dintre cei care au acceptat e-mailuri de marketing nu corespunde acestor filtre.',
} as const;

export const mailProblems = {
  mailHost: 'Introduceți doar numele serverului, de exemplu imap.example.com.',
  mailPasswordAgain:
    'Introduceți din nou parola, deoarece serverul sau numele de utilizator s-a schimbat.',
  mailAccountTaken: 'Această adresă a fost deja adăugată.',
  mailFolderName: 'Numele unui dosar nu poate conține . / \\ % * sau ".',
  mailFolderTaken: 'Există deja un dosar cu acest nume.',
  mailRecipient: 'Adăugați cel puțin un destinatar.',
  mailAddress: '{{address}} nu este o adresă de e-mail validă.',
  mailFileTooLarge: 'Fișier prea mare: atașamentele pot avea în total {{megabytes}} MB.',
  mailFileCount_one: 'Fișier respins: un mesaj poate avea {{count}} atașament.',
  mailFileCount_few: 'Fișier respins: un mesaj poate avea {{count}} atașamente.',
  mailFileCount_other: 'Fișier respins: un mesaj poate avea {{count}} de atașamente.',
  mailFileProgram: 'Fișier respins: programele și scripturile nu se pot trimite pe e-mail.',
  mailKeyword: 'Variabila {{keyword}} nu poate fi folosită aici.',
  mailNoName: 'Numele destinatarului nu este cunoscut. Scrieți-l în loc de {{keyword}}.',
  mailPastTime: 'Alegeți o oră din viitor.',
} as const;
