import { onTestFinished } from 'vitest';
import { sendNext } from '#messaging/campaigns/server/send-next.ts';
import { mailPassword } from './dovecot.ts';
import { install } from './installation.ts';
import { createSalon } from './salon.ts';
import { startSmtp } from './smtp.ts';

export const letter = {
  name: 'Spring',
  subject: 'For {{customerName}}',
  content: '<p>Dear {{customerName}}</p>',
};
export const addressOf = (index) => `c${String(index).padStart(2, '0')}@example.test`;

/** A salon with consenting customers and a draft, which sends through a real SMTP server. */
export async function withCampaign(count, fields = {}) {
  const smtp = await startSmtp();
  const SMTP_URL = `smtp://daybook:${mailPassword}@127.0.0.1:${smtp.port}`;
  const salon = await createSalon({ app: await install({ settings: { SMTP_URL } }) });
  onTestFinished(async () => {
    await salon.inScope(({ db }) => db.deleteFrom('campaigns').execute());
    await smtp.stop();
  });
  const people = [];
  for (let index = 0; index < count; index += 1)
    people.push(
      await salon.api.customers.create({
        name: `<C${index}>`,
        email: addressOf(index),
        emailConsent: true,
      }),
    );
  const { id } = await salon.api.campaigns.create({ ...letter, perHour: 60, ...fields });
  const next = () => sendNext(salon.runtime, salon.companyId, id);
  const setMinute = (minute) => salon.setNow(Date.parse('2027-03-01T06:00:00Z') + minute * 60_000);
  return {
    ...salon,
    smtp,
    people,
    id,
    next,
    setMinute,
    step: (name) => salon.api.campaigns[name]({ id }),
    reached: () =>
      smtp.mails
        .filter(({ subject }) => subject.startsWith('For '))
        .map(({ envelope }) => envelope[0]),
    /** Lets two workers do what is due at each of these minutes, and returns the campaign. */
    async at(...minutes) {
      const work = async () => {
        while (await next());
      };
      for (const minute of minutes) {
        setMinute(minute);
        await Promise.all([work(), work()]);
      }
      return salon.api.campaigns.get({ id });
    },
  };
}
