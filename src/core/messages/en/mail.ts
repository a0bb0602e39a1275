export const mailErrors = {
  MAIL_SERVER_FAILED: 'The {{protocol}} server could not be used.',
  MAIL_SERVER_FAILED_network:
    '{{protocol}} network error: the server was not found, or did not answer in time. Check its name and port.',
  MAIL_SERVER_FAILED_connection:
    '{{protocol}} connection error: the server refused or closed the connection. Check the port and the security mode.',
  MAIL_SERVER_FAILED_security:
    '{{protocol}} security error: no secure connection could be made. Check the security mode, and that the server has a valid certificate for this name.',
  MAIL_SERVER_FAILED_authentication:
    '{{protocol}} authentication error: the server refused the username or password. Many providers need an app password here.',
  MAIL_SERVER_FAILED_server:
    '{{protocol}} server error: the server refused a request. The mailbox may be full, or the provider may have a fault.',
  MAIL_SERVER_FAILED_privateHost:
    'The {{protocol}} server is on a private network, which this installation does not call.',
  MAIL_NOT_SENT: 'The message was not sent: the mail server could not be reached.',
  MAIL_NOT_SENT_rejected: 'The mail server refused the message: {{detail}}',
  MAIL_NOT_SENT_noEmails: 'The message was not sent: the subscription has no managed emails left.',
  MAIL_NOT_SENT_unknown:
    'The mail server took the message and never answered, so it may have been sent. Ask the recipient before you send it again.',
  MAIL_REFUSED: 'This cannot be done with this email.',
  MAIL_REFUSED_noAccount: 'No IMAP configuration. Add an email account first.',
  MAIL_REFUSED_disconnected:
    'This account is disconnected. Connect it under Company, Email system.',
  MAIL_REFUSED_sendsCompanyMail:
    'Notifications and invoices go through this account. Choose another way to send them first.',
  MAIL_REFUSED_tooManyAccounts_one: 'A company can have at most {{count}} email account.',
  MAIL_REFUSED_tooManyAccounts_other: 'A company can have at most {{count}} email accounts.',
  MAIL_REFUSED_alreadyLoading: 'Already loading',
  MAIL_REFUSED_notDraft: 'This message is not a draft. It may have been sent already.',
  MAIL_REFUSED_beingSent: 'This message is being sent.',
  MAIL_REFUSED_notInTrash: 'Only messages in the trash can be restored or deleted for good.',
  MAIL_REFUSED_otherAccount: 'A message can move only to a folder of its own account.',
  MAIL_REFUSED_standardFolder: 'This is a standard folder, and cannot be deleted.',
  MAIL_REFUSED_hasSubfolders: 'Delete the folders inside this one first.',
  MAIL_REFUSED_incomplete:
    'The whole message could not be fetched from the mail server, so its attachments would be missing.',
  CAMPAIGN_REFUSED: 'The campaign is no longer in a state that allows this.',
  CAMPAIGN_REFUSED_started: 'A campaign that has started cannot be changed like this or deleted.',
  CAMPAIGN_REFUSED_noAudience: 'Nobody who agreed to marketing email fits these filters.',
} as const;

export const mailProblems = {
  mailHost: 'Enter the server’s name alone, such as imap.example.com.',
  mailPasswordAgain: 'Enter the password again, because the server or the username has changed.',
  mailAccountTaken: 'This address has already been added.',
  mailFolderName: 'A folder’s name cannot hold . / \\ % * or ".',
  mailFolderTaken: 'There is already a folder with this name.',
  mailRecipient: 'Add at least one recipient.',
  mailAddress: '{{address}} is not a valid email address.',
  mailFileTooLarge: 'File too large: attachments can be {{megabytes}} MB in all.',
  mailFileCount_one: 'File rejected: a message can have {{count}} attachment.',
  mailFileCount_other: 'File rejected: a message can have {{count}} attachments.',
  mailFileProgram: 'File rejected: programs and scripts cannot be sent by email.',
  mailKeyword: '{{keyword}} is not a keyword that can be used here.',
  mailNoName: 'The recipient’s name is not known. Replace {{keyword}} with it.',
  mailPastTime: 'Choose a time in the future.',
} as const;
