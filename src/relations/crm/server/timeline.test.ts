import { expect, test } from 'vitest';
import { furnishMail } from '#test/support/mail-inputs.ts';
import { createSalon, refusal } from '#test/support/salon.ts';

test('a timeline gathers a lead’s story, and her customer inherits it', async () => {
  const { api, setNow } = await createSalon();
  let minute = 10;
  const later = (work) => {
    setNow(`2027-03-01T08:${(minute += 1)}:00Z`);
    return work();
  };
  const story = async (entityType, entityId) =>
    (await api.crm.timeline({ entityType, entityId, rowsPerPage: 50 })).data.map(
      ({ kind, title, state }) => [kind, title, state].filter(Boolean).join(' '),
    );
  const lead = await api.leads.create({ name: 'Dóra' });
  await api.leads.create({ name: 'Someone else' });
  await later(() => api.leads.score({ id: lead.id, activity: 'Replied', scoreChange: 5 }));
  const deal = await later(() => api.opportunities.create({ name: 'Wedding', leadId: lead.id }));
  const call = await later(() =>
    api.activities.create({
      subject: 'Call',
      type: 'call',
      entityType: 'opportunity',
      entityId: deal.id,
    }),
  );

  // A follow-up that is refused takes the completion back with it.
  await refusal(api.activities.complete({ id: call.id, followUpDate: '2027-02-01' }));
  await later(() =>
    api.activities.complete({
      id: call.id,
      outcome: 'Keen',
      notes: 'Six people',
      followUpDate: '2027-03-05',
    }),
  );
  const [followUp] = (await api.activities.list({ only: 'open' })).data;
  expect(followUp).toMatchObject({ type: 'follow_up', dueDate: '2027-03-05', entityId: deal.id });
  await api.activities.delete({ id: followUp.id, deletionReason: 'Not needed' });
  const { customerId } = await later(() => api.leads.convert({ id: lead.id }));
  await later(() =>
    api.activities.create({
      subject: 'Likes tea',
      type: 'note',
      entityType: 'customer',
      entityId: customerId,
    }),
  );

  const ofDeal = ['activity Call completed', 'opportunity Wedding prospecting'];
  const ofLead = ['lead converted', ...ofDeal, 'score Replied', 'lead new'];
  expect(await story('opportunity', deal.id)).toEqual(ofDeal);
  expect(await story('lead', lead.id)).toEqual(ofLead);
  expect(await story('customer', customerId)).toEqual(['activity Likes tea completed', ...ofLead]);
  expect(
    await api.crm.timeline({ entityType: 'opportunity', entityId: deal.id, rowsPerPage: 1 }),
  ).toMatchObject({
    totalCount: 2,
    data: [{ text: 'Keen\nSix people', personName: 'Olga Owner' }],
  });
  await api.opportunities.delete({ id: deal.id, deletionReason: 'Mistake' });
  expect(await story('lead', lead.id)).toEqual(['lead converted', 'score Replied', 'lead new']);
});

test('mail shows on the timelines of its correspondent, to those who may read it', async () => {
  const salon = await createSalon();
  const { api, customer, inScope, signInWith } = salon;
  await furnishMail(salon);
  const lead = await api.leads.create({ name: 'Dóra', email: 'dora@example.test' });
  const deal = await api.opportunities.create({ name: 'Wedding', leadId: lead.id });
  const receiveFrom = (address) =>
    inScope(async ({ db }) => {
      const { id } = await db
        .updateTable('mailMessages')
        .set({ status: 'received', subject: 'Prices' })
        .returning('id')
        .executeTakeFirst();
      await db.deleteFrom('mailCorrespondents').execute();
      await db.insertInto('mailCorrespondents').values({ mailId: id, address }).execute();
    });
  const seenBy = (client) =>
    Promise.all(
      Object.entries({ lead, opportunity: deal, customer }).map(async ([entityType, { id }]) =>
        (await client.crm.timeline({ entityType, entityId: id })).data
          .filter(({ kind }) => kind === 'mail')
          .map(({ title }) => title)
          .join(),
      ),
    );
  const reader = (await signInWith(['crm.view', 'email.view'])).api;

  await receiveFrom(lead.email);
  expect(await seenBy(reader)).toEqual(['Prices', 'Prices', '']);
  expect(await seenBy((await signInWith(['crm.view'])).api)).toEqual(['', '', '']);
  await receiveFrom(customer.email);
  expect(await seenBy(api)).toEqual(['', '', 'Prices']);
  expect(await seenBy(reader)).toEqual(['', '', '']);
  await api.leads.convert({ id: lead.id, customerId: customer.id });
  expect(await seenBy(api)).toEqual(['Prices', 'Prices', 'Prices']);
  await inScope(({ db }) => db.updateTable('mailMessages').set({ isPurged: true }).execute());
  expect(await seenBy(api)).toEqual(['', '', '']);
});
