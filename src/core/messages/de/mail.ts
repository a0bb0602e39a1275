export const mailErrors = {
  MAIL_SERVER_FAILED: 'Der {{protocol}}-Server konnte nicht verwendet werden.',
  MAIL_SERVER_FAILED_network:
    '{{protocol}}-Netzwerkfehler: Der Server wurde nicht gefunden oder hat nicht rechtzeitig geantwortet. Prüfen Sie Name und Port.',
  MAIL_SERVER_FAILED_connection:
    '{{protocol}}-Verbindungsfehler: Der Server hat die Verbindung abgelehnt oder beendet. Prüfen Sie Port und Verschlüsselung.',
  MAIL_SERVER_FAILED_security:
    '{{protocol}}-Sicherheitsfehler: Es kam keine sichere Verbindung zustande. Prüfen Sie die Verschlüsselung und ob der Server ein gültiges Zertifikat für diesen Namen hat.',
  MAIL_SERVER_FAILED_authentication:
    '{{protocol}}-Anmeldefehler: Der Server hat Benutzername oder Passwort abgelehnt. Viele Anbieter verlangen hier ein App-Passwort.',
  MAIL_SERVER_FAILED_server:
    '{{protocol}}-Serverfehler: Der Server hat eine Anfrage abgelehnt. Vielleicht ist das Postfach voll oder der Anbieter hat eine Störung.',
  MAIL_SERVER_FAILED_privateHost:
    'Der {{protocol}}-Server liegt in einem privaten Netzwerk, das diese Installation nicht aufruft.',
  MAIL_NOT_SENT: 'Die Nachricht wurde nicht gesendet: Der Mailserver war nicht erreichbar.',
  MAIL_NOT_SENT_rejected: 'Der Mailserver hat die Nachricht abgelehnt: {{detail}}',
  MAIL_NOT_SENT_noEmails:
    'Die Nachricht wurde nicht gesendet: Das E-Mail-Kontingent des Abos ist aufgebraucht.',
  MAIL_NOT_SENT_unknown:
    'Der Mailserver hat die Nachricht angenommen, aber nicht geantwortet. Vielleicht wurde sie gesendet. Fragen Sie den Empfänger, bevor Sie sie erneut senden.',
  MAIL_REFUSED: 'Das ist mit dieser E-Mail nicht möglich.',
  MAIL_REFUSED_noAccount: 'Keine IMAP-Konfiguration. Fügen Sie zuerst ein E-Mail-Konto hinzu.',
  MAIL_REFUSED_disconnected:
    'Dieses Konto ist getrennt. Verbinden Sie es unter „Unternehmen“, „E-Mail-System“.',
  MAIL_REFUSED_sendsCompanyMail:
    'Benachrichtigungen und Rechnungen laufen über dieses Konto. Wählen Sie zuerst einen anderen Versandweg.',
  MAIL_REFUSED_tooManyAccounts_one: 'Ein Unternehmen kann höchstens {{count}} E-Mail-Konto haben.',
  MAIL_REFUSED_tooManyAccounts_other:
    'Ein Unternehmen kann höchstens {{count}} E-Mail-Konten haben.',
  MAIL_REFUSED_alreadyLoading: 'Wird bereits geladen',
  MAIL_REFUSED_notDraft: 'Diese Nachricht ist kein Entwurf. Vielleicht wurde sie schon gesendet.',
  MAIL_REFUSED_beingSent: 'Diese Nachricht wird gerade gesendet.',
  MAIL_REFUSED_notInTrash:
    'Nur Nachrichten im Papierkorb lassen sich wiederherstellen oder endgültig löschen.',
  MAIL_REFUSED_otherAccount:
    'Eine Nachricht lässt sich nur in einen Ordner desselben Kontos verschieben.',
  MAIL_REFUSED_standardFolder: 'Das ist ein Standardordner. Er lässt sich nicht löschen.',
  MAIL_REFUSED_hasSubfolders: 'Löschen Sie zuerst die Unterordner.',
  MAIL_REFUSED_incomplete:
    'Die Nachricht konnte nicht vollständig vom Mailserver abgerufen werden, ihre Anhänge würden fehlen.',
  CAMPAIGN_REFUSED: 'Der Status der Kampagne lässt das nicht mehr zu.',
  CAMPAIGN_REFUSED_started: 'Eine gestartete Kampagne lässt sich weder so ändern noch löschen.',
  CAMPAIGN_REFUSED_noAudience:
    'Niemand, der Werbe-E-Mails zugestimmt hat, passt zu diesen Filtern.',
} as const;

export const mailProblems = {
  mailHost: 'Geben Sie nur den Servernamen ein, z. B. imap.example.com.',
  mailPasswordAgain:
    'Geben Sie das Passwort erneut ein, da sich Server oder Benutzername geändert haben.',
  mailAccountTaken: 'Diese Adresse wurde bereits hinzugefügt.',
  mailFolderName: 'Ein Ordnername darf . / \\ % * und " nicht enthalten.',
  mailFolderTaken: 'Es gibt bereits einen Ordner mit diesem Namen.',
  mailRecipient: 'Fügen Sie mindestens einen Empfänger hinzu.',
  mailAddress: '{{address}} ist keine gültige E-Mail-Adresse.',
  mailFileTooLarge: 'Datei zu groß: Anhänge dürfen zusammen {{megabytes}} MB groß sein.',
  mailFileCount_one: 'Datei abgelehnt: Eine Nachricht kann {{count}} Anhang haben.',
  mailFileCount_other: 'Datei abgelehnt: Eine Nachricht kann {{count}} Anhänge haben.',
  mailFileProgram: 'Datei abgelehnt: Programme und Skripte lassen sich nicht per E-Mail senden.',
  mailKeyword: '{{keyword}} ist hier kein gültiger Platzhalter.',
  mailNoName:
    'Der Name des Empfängers ist nicht bekannt. Ersetzen Sie {{keyword}} durch den Namen.',
  mailPastTime: 'Wählen Sie einen Zeitpunkt in der Zukunft.',
} as const;
