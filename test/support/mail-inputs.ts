import { insertAccount } from '#messaging/mail-accounts/server/save-account.ts';

const servers = {
  imapHost: 'imap.invalid',
  imapPort: 993,
  smtpHost: 'smtp.invalid',
  smtpPort: 465,
};
const letter = { name: 'Spring', subject: 'News', content: 'Hello' };

/** The account is disconnected, so that no server is ever called. */
export async function furnishMail({ api, inScope }) {
  const signIn = { email: 'desk@example.test', username: 'desk', password: 'secret' };
  const { id: accountId } = await inScope((scope) =>
    insertAccount(scope, { ...servers, ...signIn, name: 'Desk', active: false }),
  );
  const draft = await api.mail.createDraft({ accountId });
  const { attachments } = await api.mail.attach({ id: draft.id, file: new File(['x'], 'a.txt') });
  return {
    mailAccountId: accountId,
    mailFolderId: (await api.mail.createFolder({ accountId, name: 'Kept' })).id,
    mailId: draft.id,
    attachmentId: attachments[0].id,
    mailTemplateId: (await api.mailTemplates.create(letter)).id,
    campaignId: (await api.campaigns.create(letter)).id,
  };
}

const each = (router, names, input) =>
  Object.fromEntries(names.split(' ').map((name) => [`${router}.${name}`, input]));
const audience = ({ serviceId, locationId }) => ({
  serviceIds: [serviceId],
  locationIds: [locationId],
});

export const mailInputs = {
  ...each('mailAccounts', 'get update delete test', (ids) => ({ id: ids.mailAccountId })),
  'mailAccounts.testServer': (ids) => ({
    accountId: ids.mailAccountId,
    protocol: 'imap',
    host: servers.imapHost,
    port: 993,
    security: 'tls',
    username: 'desk',
  }),
  'mailAccounts.updateSettings': (ids) => ({ sendingAccountId: ids.mailAccountId }),
  'mail.sync': (ids) => ({ id: ids.mailAccountId }),
  ...each('mail', 'createFolder createDraft', (ids) => ({
    accountId: ids.mailAccountId,
    name: 'New',
  })),
  'mail.deleteFolder': (ids) => ({ id: ids.mailFolderId }),
  'mail.list': ({ mailAccountId, mailFolderId, customerId }) => ({
    accountId: mailAccountId,
    folderId: mailFolderId,
    customerId,
  }),
  ...each('mail', 'get whole answer updateDraft discardDraft attach send', (ids) => ({
    id: ids.mailId,
    kind: 'reply',
  })),
  ...each('mail', 'attachment detach', ({ mailId, attachmentId }) => ({
    id: mailId,
    attachmentId,
  })),
  ...each('mail', 'mark trash restore purge', (ids) => ({ ids: [ids.mailId], seen: false })),
  'mail.move': (ids) => ({ ids: [ids.mailId], folderId: ids.mailFolderId }),
  ...each('mailTemplates', 'get update delete', (ids) => ({ id: ids.mailTemplateId })),
  ...each(
    'campaigns',
    'get statistics recipients delete schedule unschedule start pause resume cancel',
    (ids) => ({ id: ids.campaignId, scheduledAt: '2027-04-01T10:00:00Z' }),
  ),
  'campaigns.audience': audience,
  'campaigns.create': (ids) => ({ ...letter, audience: audience(ids) }),
  'campaigns.update': (ids) => ({ id: ids.campaignId, audience: audience(ids) }),
};
