import type { AccountFields, Security } from '../schemas.ts';

type Servers = Pick<AccountFields, `${'imap' | 'smtp'}${'Host' | 'Port' | 'Security'}`>;

export type Provider = {
  name: string;
  domains: RegExp;
  servers: Servers;
  /** `oauthOnly` cannot be connected with a password. */
  signIn: 'password' | 'appPassword' | 'oauthOnly';
  /** It files what its SMTP server sends, so a copy from us would be a second one. */
  keepsSentCopy?: true;
};

function servers(imapHost: string, smtpHost: string, smtpSecurity: Security = 'tls'): Servers {
  const smtpPort = usualPort('smtp', smtpSecurity);
  return { imapHost, imapPort: 993, imapSecurity: 'tls', smtpHost, smtpPort, smtpSecurity };
}

export const providers: readonly Provider[] = [
  {
    name: 'Gmail / Google Workspace',
    domains: /^(gmail|googlemail)\.com$/,
    servers: servers('imap.gmail.com', 'smtp.gmail.com'),
    signIn: 'appPassword',
    keepsSentCopy: true,
  },
  {
    name: 'Outlook.com / Microsoft 365',
    domains: /^(outlook|hotmail|live|msn)\.\w+(\.uk)?$/,
    servers: servers('outlook.office365.com', 'smtp.office365.com', 'starttls'),
    signIn: 'oauthOnly',
    keepsSentCopy: true,
  },
  {
    name: 'iCloud Mail',
    domains: /^(icloud|me|mac)\.com$/,
    servers: servers('imap.mail.me.com', 'smtp.mail.me.com', 'starttls'),
    signIn: 'appPassword',
  },
  {
    name: 'Yahoo Mail',
    domains: /^(yahoo|ymail)\.\w+(\.uk)?$/,
    servers: servers('imap.mail.yahoo.com', 'smtp.mail.yahoo.com'),
    signIn: 'appPassword',
  },
  {
    name: 'Fastmail',
    domains: /^fastmail\.(com|fm)$/,
    servers: servers('imap.fastmail.com', 'smtp.fastmail.com'),
    signIn: 'appPassword',
  },
  {
    name: 'GMX',
    domains: /^gmx\.(net|de|at|ch)$/,
    servers: servers('imap.gmx.net', 'mail.gmx.net', 'starttls'),
    signIn: 'password',
  },
  {
    name: 'WEB.DE',
    domains: /^web\.de$/,
    servers: servers('imap.web.de', 'smtp.web.de', 'starttls'),
    signIn: 'password',
  },
  {
    name: 'Freemail',
    domains: /^freemail\.hu$/,
    servers: servers('imap.freemail.hu', 'smtp.freemail.hu', 'starttls'),
    signIn: 'password',
  },
];

export function providerOfAddress(email: string): Provider | undefined {
  const domain = email.trim().toLowerCase().split('@')[1] ?? '';
  return providers.find(({ domains }) => domains.test(domain));
}

export function providerOfHost(host: string): Provider | undefined {
  return providers.find(({ servers: { imapHost, smtpHost } }) =>
    [imapHost, smtpHost].includes(host.trim().toLowerCase()),
  );
}

export function usualPort(protocol: 'imap' | 'smtp', security: Security): number {
  if (protocol === 'imap') return security === 'tls' ? 993 : 143;
  return { tls: 465, starttls: 587, none: 25 }[security];
}
