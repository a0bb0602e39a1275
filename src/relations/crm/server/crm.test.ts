import { expect, test } from 'vitest';
import { createSalon, refusal } from '#test/support/salon.ts';

const names = ({ data }) => data.map((row) => row.name ?? row.subject);
const rulesOf = async (call) =>
  Object.fromEntries(
    Object.entries((await refusal(call)).fields).map(([field, { rule }]) => [field, rule]),
  );

test('a lead is found, filtered, assigned and scored', async () => {
  const salon = await createSalon();
  const { api } = salon;
  const seller = await salon.signInWith(['crm.view']);
  const lead = await api.leads.create({
    name: 'Őri Éva',
    phone: '06 30 555 1234',
    website: 'ori.example',
    source: 'referral',
    score: 20,
    tags: ['bridal', 'bridal'],
    assigneeId: seller.id,
    nextFollowUpDate: '2027-02-28',
    address: { city: 'Győr' },
    emailConsent: true,
  });
  expect(lead).toMatchObject({
    phone: '+36305551234',
    website: 'https://ori.example',
    status: 'new',
    tags: ['bridal'],
    isOverdue: true,
    address: { city: 'Győr', street: null },
    emailConsentAt: lead.createdAt,
  });
  await api.leads.create({
    name: 'Lost',
    status: 'lost',
    nextFollowUpDate: '2027-02-01',
    assigneeId: salon.employee.id,
  });
  await api.leads.create({ name: 'Today', status: 'unqualified', nextFollowUpDate: '2027-03-01' });
  const found = async (filter) =>
    names(await api.leads.list({ sortBy: 'name', sortOrder: 'asc', ...filter }));
  for (const filter of [
    { searchText: 'ORI' },
    { searchText: '30/555-1234' },
    { only: 'overdue' },
    { tag: 'bridal' },
    { source: 'referral' },
    { status: 'new' },
    { assigneeId: seller.id },
  ])
    expect(await found(filter)).toEqual(['Őri Éva']);
  expect(await found({ only: 'active' })).toEqual(['Őri Éva', 'Today']);
  expect((await seller.api.notices.list()).data).toMatchObject([
    { link: `/crm/leads?open=${lead.id}` },
  ]);

  await api.leads.score({ id: lead.id, activity: 'Visited', scoreChange: 95 });
  await api.leads.update({ id: lead.id, score: 60, notes: 'June wedding' });
  expect((await api.leads.scores(lead)).data).toMatchObject([
    { activity: null, scoreChange: -40, score: 60 },
    { activity: 'Visited', scoreChange: 80, score: 100, employeeName: 'Olga Owner' },
    { activity: null, scoreChange: 20, score: 20 },
  ]);
  expect(await api.leads.get(lead)).toMatchObject({
    phone: lead.phone,
    address: lead.address,
    emailConsent: true,
  });
  expect(
    (await refusal(api.leads.update({ id: lead.id, notes: 'x', expected: { notes: null } }))).code,
  ).toBe('STALE_RECORD');
  expect(await rulesOf(api.leads.update({ id: lead.id, status: 'converted' }))).toEqual({
    status: 'convertInstead',
  });

  await api.employees.delete({ id: seller.id });
  expect(await found({ unassigned: true })).toEqual(['Őri Éva', 'Today']);
});

test('conversion links the customer with the same contact, or adds one, and a merge carries it all', async () => {
  const salon = await createSalon();
  const { api, customer } = salon;
  const mother = await api.customers.create({ name: 'Mother', phone: '+36309990000' });
  const daughter = await api.customers.create({
    name: 'Dóra',
    phone: mother.phone,
    allowDuplicate: true,
  });
  const convert = async (fields, options) =>
    api.leads.convert({ id: (await api.leads.create(fields)).id, ...options });

  expect(
    (await convert({ name: 'Győző', email: customer.email.toUpperCase(), emailConsent: true }))
      .customerId,
  ).toBe(customer.id);
  expect(await api.customers.get(customer)).toEqual(customer);
  expect((await convert({ name: 'dora', phone: '06 30 999 0000' })).customerId).toBe(daughter.id);
  expect(
    (await convert({ name: 'Son', phone: mother.phone }, { allowDuplicate: true })).customerName,
  ).toBe('Son');

  const lead = await api.leads.create({
    name: 'Nóra',
    email: 'nora@example.test',
    companyName: 'Nóra Bt.',
    emailConsent: true,
    source: 'event',
  });
  const deal = await api.opportunities.create({ name: 'Bridal party', leadId: lead.id });
  expect(deal).toMatchObject({
    contactPerson: 'Nóra',
    companyName: 'Nóra Bt.',
    source: 'event',
    customerId: null,
  });
  const seller = await salon.signInWith(['crm.view', 'crm.edit']);
  expect((await refusal(seller.api.leads.convert({ id: lead.id }))).code).toBe('FORBIDDEN');
  const { customerId, status } = await api.leads.convert({
    id: lead.id,
    customerData: { name: 'Nagy Nóra' },
  });
  expect(status).toBe('converted');
  expect(await api.customers.get({ id: customerId })).toMatchObject({
    name: 'Nagy Nóra',
    email: 'nora@example.test',
    emailConsent: true,
    billing: { companyName: 'Nóra Bt.' },
  });
  expect((await api.opportunities.get(deal)).customerId).toBe(customerId);
  expect((await refusal(api.leads.convert({ id: lead.id }))).code).toBe('LEAD_ALREADY_CONVERTED');
  expect(await rulesOf(api.leads.update({ id: lead.id, status: 'new' }))).toEqual({
    status: 'leadConverted',
  });

  const call = await api.activities.create({
    subject: 'Call',
    entityType: 'customer',
    entityId: customerId,
  });
  await api.customers.merge({ id: customer.id, duplicateId: customerId });
  expect([
    (await api.leads.get(lead)).customerId,
    (await api.opportunities.get(deal)).customerId,
    (await api.activities.get(call)).entityId,
  ]).toEqual([customer.id, customer.id, customer.id]);
});

test('the pipeline and the forecast weigh each opportunity, and keep currencies apart', async () => {
  const { api } = await createSalon();
  await api.company.update({ currencies: ['huf', 'eur'] });
  const add = (name, value, fields) => api.opportunities.create({ name, value, ...fields });
  const first = await add('A', 1_000_500, { expectedCloseDate: '2027-03-01' });
  const judged = await add('B', 2_000_000, { probability: 33, expectedCloseDate: '2027-05-31' });
  await add('C', 9_999, { currency: 'eur', stage: 'proposal', expectedCloseDate: '2027-03-31' });
  await add('Late', 400_000, { stage: 'negotiation', expectedCloseDate: '2027-02-28' });
  await add('June', 100_000, { expectedCloseDate: '2027-06-01' });
  await add('Won', 700_000, {
    stage: 'closed_won',
    probability: 5,
    expectedCloseDate: '2027-02-01',
  });
  const lost = await add('Lost', 300_000, { stage: 'closed_lost', lostReason: 'Price' });
  expect(await rulesOf(add('Dollars', 1, { currency: 'usd' }))).toHaveProperty('currency');

  // 10,005 Ft at 10% is 1,000.50 Ft, which rounds to a whole forint.
  expect(first.weightedValue).toBe(100_100);
  const pipeline = await api.opportunities.pipeline({ cardsPerStage: 2 });
  expect(pipeline.open).toEqual([
    { currency: 'eur', count: 1, value: 9_999, weightedValue: 5_000 },
    {
      currency: 'huf',
      count: 4,
      value: 3_500_500,
      weightedValue: 100_100 + 660_000 + 300_000 + 10_000,
    },
  ]);
  expect(pipeline.winRate).toBe(50);
  expect(
    pipeline.stages.map(({ count, cards }) => [count, cards.map(({ name }) => name).join()]),
  ).toEqual([
    [3, 'A,B'],
    [0, ''],
    [1, 'C'],
    [1, 'Late'],
    [1, 'Won'],
    [1, 'Lost'],
  ]);
  expect(await api.opportunities.forecast({})).toMatchObject({
    months: [
      { month: '2027-03-01', totals: [{ weightedValue: 5_000 }, { weightedValue: 100_100 }] },
      { month: '2027-04-01', totals: [] },
      { month: '2027-05-01', totals: [{ weightedValue: 660_000 }] },
    ],
    overdue: [{ value: 400_000 }],
    later: [{ value: 100_000 }],
    undated: [],
  });
  const found = async (filter) =>
    names(await api.opportunities.list({ sortBy: 'value', ...filter }));
  expect(await found({ only: 'overdue' })).toEqual(['Late']);
  expect(await found({ valueFrom: 400_000, valueTo: 1_000_500 })).toEqual(['A', 'Won', 'Late']);
  expect(await found({ dueDateFrom: '2027-03-31', dueDateTo: '2027-05-31' })).toEqual(['B', 'C']);

  const move = ({ id }, stage) => api.opportunities.update({ id, stage });
  expect((await move(first, 'proposal')).probability).toBe(50);
  expect((await move(judged, 'proposal')).probability).toBe(33);
  expect(await move(judged, 'closed_won')).toMatchObject({
    probability: 100,
    closedDate: '2027-03-01',
  });
  expect(await move(lost, 'negotiation')).toMatchObject({
    probability: 75,
    closedDate: null,
    lostReason: null,
  });
});

test('activities are completed and followed up, and deleted items come back', async () => {
  const { api, ownerId } = await createSalon();
  const lead = await api.leads.create({ name: 'Lead', nextFollowUpDate: '2027-02-27' });
  const add = (subject, fields) =>
    api.activities.create({ subject, entityType: 'lead', entityId: lead.id, ...fields });
  const call = await add('Call', { type: 'call', dueDate: '2027-02-27', priority: 'high' });
  const started = await add('Started', { status: 'in_progress', dueDate: '2027-02-28' });
  await add('Today', { dueDate: '2027-03-01' });
  await add('Undated');
  await add('Cancelled', { status: 'cancelled', dueDate: '2027-02-01' });
  expect((await add('Note', { type: 'note' })).status).toBe('completed');
  expect(names(await api.activities.overdue({ assigneeId: ownerId }))).toEqual(['Call', 'Started']);
  expect(await rulesOf(api.activities.create({ subject: 'x', entityId: lead.id }))).toEqual({
    entityType: 'required',
  });

  expect(
    await api.activities.complete({ id: call.id, outcome: 'Interested', notes: 'Wants prices' }),
  ).toMatchObject({ status: 'completed', outcome: 'Interested', isOverdue: false });
  expect((await refusal(api.activities.complete(call))).code).toBe('ACTIVITY_CLOSED');
  expect(await api.leads.get(lead)).toMatchObject({ status: 'contacted', nextFollowUpDate: null });
  expect(
    await rulesOf(api.activities.followUp({ id: call.id, followUpDate: '2027-02-28' })),
  ).toHaveProperty('followUpDate');
  expect(
    await api.activities.followUp({
      id: call.id,
      followUpDate: '2027-03-08',
      followUpNotes: 'Send prices',
      newActivity: {},
    }),
  ).toMatchObject({
    activity: { followUpDate: '2027-03-08' },
    newActivity: {
      type: 'follow_up',
      dueDate: '2027-03-08',
      description: 'Send prices',
      priority: 'high',
      entityName: 'Lead',
    },
  });
  expect((await api.leads.get(lead)).nextFollowUpDate).toBe('2027-03-08');

  expect(await rulesOf(api.leads.delete({ id: lead.id, deletionReason: ' ' }))).toHaveProperty(
    'deletionReason',
  );
  await api.activities.delete({ id: started.id, deletionReason: 'Duplicate' });
  await api.leads.delete({ id: lead.id, deletionReason: 'Spam', deletionNotes: 'From a robot' });
  expect([
    (await api.leads.list({})).totalCount,
    (await api.activities.list({})).totalCount,
    (await api.crm.deleted({})).totalCount,
  ]).toEqual([0, 0, 2]);
  expect((await api.crm.deleted({ kind: 'lead' })).data).toMatchObject([
    {
      name: 'Lead',
      deletionReason: 'Spam',
      deletionNotes: 'From a robot',
      deletedByName: 'Olga Owner',
    },
  ]);
  expect((await refusal(add('Too late'))).code).toBe('NOT_FOUND');
  expect((await refusal(api.activities.restore(started))).code).toBe('RESTORE_PARENT_FIRST');
  await api.leads.restore(lead);
  expect((await api.activities.list({})).totalCount).toBe(6);
  await api.activities.restore(started);
  expect((await api.crm.deleted({})).totalCount).toBe(0);
});

test('the dashboard and the reports count what happened in the period', async () => {
  const salon = await createSalon();
  const { api } = salon;
  const anna = { assigneeId: salon.employee.id };
  const lead = (source, status, score, fields) =>
    api.leads.create({ name: 'Lead', source, status, score, ...fields });
  await lead('website', 'new', 10, { nextFollowUpDate: '2027-02-01' });
  await lead('website', 'contacted', 15, anna);
  await api.leads.update({ id: (await lead('website', 'qualified', 90, anna)).id, status: 'lost' });
  await api.leads.convert({ id: (await lead('referral', 'new', 90, anna)).id });
  await api.leads.delete({ id: (await lead('partner', 'new', 99)).id, deletionReason: 'Spam' });
  const close = (stage, value, fields) =>
    api.opportunities.create({ name: 'Deal', stage, value, source: 'referral', ...fields });
  await close('closed_won', 100_000, anna);
  await close('closed_won', 250_000, anna);
  await close('closed_lost', 900_000, { lostReason: 'Price' });
  await close('proposal', 5_000_000);
  await api.activities.create({ subject: 'Done', status: 'completed', ...anna });
  await api.activities.create({ subject: 'Due', dueDate: '2027-03-01' });

  expect(await api.crm.dashboard({})).toMatchObject({
    leads: { total: 4, active: 2, overdue: 1, averageScore: 13, conversionRate: 25 },
    activities: { open: 1, dueToday: 1, overdue: 0 },
    wonThisMonth: [{ count: 2, value: 350_000 }],
    monthStart: '2027-03-01',
  });
  const wonIn = async (dates) =>
    (await api.opportunities.list({ stage: 'closed_won', ...dates })).totalCount;
  expect(await wonIn({ closedDateFrom: '2027-03-01', closedDateTo: '2027-03-01' })).toBe(2);
  expect(await wonIn({ closedDateFrom: '2027-03-02' })).toBe(0);
  expect(await wonIn({ closedDateTo: '2027-02-28' })).toBe(0);
  const report = await api.crm.reports({ from: '2027-03-01', to: '2027-03-01' });
  expect(report.funnel.map(({ count, rate }) => [count, rate])).toEqual([
    [4, 100],
    [3, 75],
    [2, 50],
    [1, 25],
  ]);
  expect(report).toMatchObject({
    overall: { won: 2, lost: 1, winRate: 66.7, wonTotals: [{ value: 350_000 }] },
    months: [{ month: '2027-03-01', won: 2, lost: 1 }],
    lostReasons: [{ reason: 'Price', count: 1 }],
    sources: [
      { source: 'website', leads: 3, converted: 0, winRate: null },
      { source: 'referral', leads: 1, conversionRate: 100, won: 2 },
    ],
    employees: [
      { name: 'Anna', leads: 3, conversionRate: 33.3, winRate: 100, completedActivities: 1 },
      { name: null, leads: 1, winRate: 0 },
    ],
  });
  expect(await api.crm.reports({ from: '2027-02-01', to: '2027-02-28' })).toMatchObject({
    overall: { leads: 0, winRate: null },
    sources: [],
    employees: [],
  });
});
