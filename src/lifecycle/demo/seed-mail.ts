import { randomUUID } from 'node:crypto';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import { audienceSchema } from '#messaging/campaigns/schemas.ts';
import { beginSending, enter } from '#messaging/campaigns/server/campaign-state.ts';
import { lockCampaign } from '#messaging/campaigns/server/read-campaigns.ts';
import { createCampaign } from '#messaging/campaigns/server/save-campaign.ts';
import { unsubscribe } from '#messaging/campaigns/server/unsubscribe.ts';
import { insertAccount } from '#messaging/mail-accounts/server/save-account.ts';
import { createTemplate } from '#messaging/mail-templates/server/mail-templates.ts';
import { createDraft } from '#messaging/mail/server/drafts.ts';
import { createFolder } from '#messaging/mail/server/folders.ts';
import { parseMail } from '#messaging/mail/server/parse-mail.ts';
import { standardFolder } from '#messaging/mail/server/stored-mail.ts';
import { insertArrivals } from '#messaging/mail/server/sync/download.ts';
import type { StaffScope } from '#platform/operations/scope.ts';

const address = 'hello@demo.test';
const supplier = 'Pro Hair Supplies <orders@prohair.example>';
const priceList = [
  '--part',
  'Content-Type: text/html; charset=utf-8\n',
  '<div style="max-width:480px;font-family:Georgia,serif"><h2 style="color:#7a4b2a">Our new price list</h2><p>From the first of next month, colour tubes cost less by the dozen. Delivery stays free.</p><table cellpadding="6" style="border-top:1px solid #ddd;width:100%"><tr><td>Colour cream, 12 × 60 ml</td><td align="right">28 800 Ft</td></tr><tr><td>Developer, 1 l</td><td align="right">3 200 Ft</td></tr></table></div>',
  '--part',
  'Content-Type: text/csv',
  'Content-Disposition: attachment; filename=price-list.csv\n',
  'Product;Price\nColour cream, 12 x 60 ml;28800\nDeveloper, 1 l;3200',
  '--part--',
].join('\n');

type Sample = {
  /** A number stands for one of the customers. */
  from: string | number;
  hours: number;
  flags: string[];
  subject: string;
  body: string;
  type?: string;
};

const inbox: Sample[] = [
  {
    from: 0,
    hours: 1,
    flags: [],
    subject: 'Could I come half an hour later?',
    body: 'Hello,\n\nA meeting has been moved, and I could only get there half an hour later on Thursday. Is that still all right?\n\nThank you!',
  },
  {
    from: 1,
    hours: 4,
    flags: [],
    subject: 'Wedding hair for four',
    body: 'Good morning,\n\nMy sister is getting married in June. Could you do four of us that morning, and what would a trial cost?',
  },
  {
    from: supplier,
    hours: 22,
    flags: ['\\Seen', '\\Flagged'],
    subject: 'Our new price list',
    body: priceList,
    type: 'multipart/mixed; boundary=part',
  },
  {
    from: 2,
    hours: 50,
    flags: ['\\Seen', '\\Answered'],
    subject: 'Gift card for my mother',
    body: 'Can a gift card be used at either of your salons?',
  },
  {
    from: 3,
    hours: 120,
    flags: ['\\Seen'],
    subject: 'Thank you',
    body: 'The colour has never looked better. See you in six weeks!',
  },
];

/** The account is disconnected and no campaign is under way, so the demo calls no mail server. */
export async function seedMail(scope: StaffScope): Promise<void> {
  const { id: accountId } = await insertAccount(scope, {
    name: 'Front desk',
    email: address,
    signature: 'Kind regards,\nthe front desk',
    imapHost: 'imap.demo.test',
    imapPort: 993,
    smtpHost: 'smtp.demo.test',
    smtpPort: 465,
    username: address,
    password: randomUUID(),
    active: false,
  });
  const customers = await scope.db
    .selectFrom('customers')
    .select(['name', 'email'])
    .where('email', 'is not', null)
    .orderBy('phone')
    .limit(4)
    .execute();
  const people = customers.map(({ name, email }) => `${name} <${email}>`);

  let uid = 0;
  async function file(role: 'inbox' | 'sent', to: string, mail: Sample): Promise<void> {
    const from = typeof mail.from === 'number' ? people[mail.from] : mail.from;
    const source = `From: ${from}\nTo: ${to}\nSubject: ${mail.subject}\nContent-Type: ${mail.type ?? 'text/plain; charset=utf-8'}\n\n${mail.body}`;
    const parsed = await parseMail(
      Buffer.from(source),
      new Date(minutesAfter(scope.now, -60 * mail.hours)),
    );
    uid += 1;
    await insertArrivals(scope, address, await standardFolder(scope, accountId, role), [
      { ...parsed, id: randomUUID(), uid, flags: new Set(mail.flags), isComplete: true },
    ]);
  }
  for (const mail of inbox) await file('inbox', address, mail);
  await file('sent', people[2] ?? supplier, {
    from: address,
    hours: 48,
    flags: ['\\Seen'],
    subject: 'Re: Gift card for my mother',
    body: 'Yes, at both, for a whole year.',
  });
  await createFolder(scope, { accountId, name: 'Suppliers' });
  await createDraft(scope, {
    accountId,
    to: [supplier],
    subject: 'Order for next month',
    content: 'Please send two dozen tubes of colour cream.',
  });

  await createTemplate(scope, {
    name: 'How to book',
    category: 'Answers',
    subject: 'Booking at {{companyName}}',
    content: 'Dear {{customerName}},\n\nYou can see all our free times and book at {{bookingLink}}',
  });
  await createTemplate(scope, {
    name: 'Birthday',
    category: 'Offers',
    subject: 'Happy birthday, {{customerName}}!',
    content:
      'Dear {{customerName}},\n\nThis month, a hair treatment is our present with any cut. Book at {{bookingLink}}',
  });
  await seedCampaigns(scope);
}

async function seedCampaigns(scope: StaffScope): Promise<void> {
  const earlier = { ...scope, now: new Date(minutesAfter(scope.now, -12 * minutesPerDay)) };
  const { id } = await createCampaign(earlier, {
    name: 'Longer opening hours',
    subject: 'We now stay open later',
    content:
      'Dear {{customerName}},\n\nYou asked for evening appointments, and here they are: {{bookingLink}}',
  });
  await beginSending(earlier, await lockCampaign(scope, id));
  const finishedAt = minutesAfter(earlier.now, 20);
  await scope.db
    .updateTable('campaignRecipients')
    .set({ status: 'sent', attempts: 1, dueAt: null, sentAt: finishedAt })
    .where('campaignId', '=', id)
    .execute();
  await enter(earlier, await lockCampaign(scope, id), 'completed', { finishedAt });
  const leaver = await scope.db
    .selectFrom('campaignRecipients')
    .selectAll()
    .where('campaignId', '=', id)
    .orderBy('address', 'desc')
    .executeTakeFirstOrThrow();
  await unsubscribe({ ...scope, now: new Date(minutesAfter(earlier.now, 90)) }, leaver);

  await createCampaign(scope, {
    name: 'We miss you',
    subject: 'Time for a fresh cut, {{customerName}}?',
    content:
      'Dear {{customerName}},\n\nIt has been a while. We have kept a chair for you: {{bookingLink}}',
    audience: audienceSchema.parse({ notVisitedForDays: 14 }),
  });
}
