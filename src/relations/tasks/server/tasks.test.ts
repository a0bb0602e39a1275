import { expect, test } from 'vitest';
import { keptNotices } from '#relations/notices/schemas.ts';
import { notify } from '#relations/notices/server/notify.ts';
import { openSocket } from '#test/support/http.ts';
import { createSalon, refusal } from '#test/support/salon.ts';

const titles = async (api, query = {}) =>
  (await api.tasks.list(query)).data.map(({ title }) => title);

async function threeColleagues() {
  const salon = await createSalon();
  return {
    salon,
    giver: await salon.signInWith([]),
    doer: await salon.signInWith([]),
    other: await salon.signInWith([]),
  };
}

test('a task is seen by its creator, its assignee and Admins, and deleted only by the first and last', async () => {
  const { salon, giver, doer, other } = await threeColleagues();
  const { id } = await giver.api.tasks.create({ title: 'Towels', assigneeId: doer.id });
  for (const { api } of [salon, giver, doer]) expect(await titles(api)).toEqual(['Towels']);
  expect(await titles(other.api)).toEqual([]);
  for (const verb of ['get', 'update', 'delete'])
    expect((await refusal(other.api.tasks[verb]({ id }))).code).toBe('NOT_FOUND');
  expect(await titles(giver.api, { whose: 'createdByMe' })).toEqual(['Towels']);
  expect(await titles(giver.api, { whose: 'assignedToMe' })).toEqual([]);
  expect((await refusal(doer.api.tasks.delete({ id }))).code).toBe('FORBIDDEN');

  await doer.api.tasks.update({ id, assigneeId: other.id });
  expect([await titles(doer.api), await titles(other.api)]).toEqual([[], ['Towels']]);
  await giver.api.tasks.delete({ id });
  expect(await titles(salon.api)).toEqual([]);
});

test('urgent, overdue and upcoming follow the location’s day, and end on completion', async () => {
  const { api, setNow } = await createSalon();
  const { id } = await api.tasks.create({ title: 'Call', flagged: true, dueDate: '2027-03-01' });
  setNow('2027-03-01T22:59:00Z');
  expect(await api.tasks.get({ id })).toMatchObject({
    isUrgent: true,
    isOverdue: false,
    isUpcoming: true,
  });
  setNow('2027-03-01T23:00:00Z');
  expect(await api.tasks.get({ id })).toMatchObject({ isOverdue: true, isUpcoming: false });
  expect(await api.tasks.update({ id, status: 'completed' })).toMatchObject({
    isUrgent: false,
    isOverdue: false,
    completedAt: '2027-03-01T23:00:00.000Z',
  });
});

test('the list is by priority, highest first, and takes each filter', async () => {
  const { api } = await createSalon();
  await api.tasks.create({ title: 'Low', priority: 'low', dueDate: '2027-02-20' });
  await api.tasks.create({ title: 'Urgent', priority: 'urgent', description: 'Törölköző' });
  await api.tasks.create({ title: 'Medium', dueDate: '2027-03-08', status: 'completed' });
  await api.tasks.create({ title: 'High', priority: 'high', dueDate: '2027-03-09' });
  await api.tasks.create({
    title: 'Flagged',
    priority: 'low',
    flagged: true,
    dueDate: '2027-03-08',
  });
  for (const [query, expected] of [
    [{}, 'Flagged Urgent High Medium Low'],
    [{ sortBy: 'dueDate', status: 'pending' }, 'High Flagged Low Urgent'],
    [{ status: 'completed' }, 'Medium'],
    [{ priority: 'low' }, 'Flagged Low'],
    [{ only: 'urgent' }, 'Flagged Urgent'],
    [{ only: 'overdue' }, 'Low'],
    [{ only: 'upcoming' }, 'Flagged'],
    [{ dueDateFrom: '2027-03-08', dueDateTo: '2027-03-08' }, 'Flagged Medium'],
    [{ searchText: 'torolkozo' }, 'Urgent'],
    [{ page: 2, rowsPerPage: 3 }, 'Medium Low'],
  ])
    expect((await titles(api, query)).join(' ')).toBe(expected);
});

test('an inactive employee gets no new task', async () => {
  const { api, employee } = await createSalon();
  await api.employees.update({ id: employee.id, active: false });
  expect(
    (await refusal(api.tasks.create({ title: 'Call', assigneeId: employee.id }))).fields.assigneeId
      .rule,
  ).toBe('inactiveEmployee');
});

test('the assignee is told live, the creator when it is done, and nobody else', async () => {
  const { salon, giver, doer, other } = await threeColleagues();
  const url = await salon.listen();
  const [doers, others] = [await openSocket(url, doer.token), await openSocket(url, other.token)];
  const { id } = await giver.api.tasks.create({ title: 'Towels', assigneeId: doer.id });
  await doers.hear('NOTICES_CREATE');
  await doer.api.tasks.update({ id, status: 'completed' });
  await doer.api.tasks.create({ title: 'Her own' });
  // Messages keep their order, so once this has come, nothing earlier is on its way.
  await salon.addLocation();
  await others.hear('LOCATIONS_CREATE');
  expect(others.heard.filter(({ type }) => /TASKS|NOTICES/.test(type))).toEqual([]);

  const { data } = await doer.api.notices.list();
  expect(data).toMatchObject([
    {
      message: 'tasks:notices.assigned',
      values: { name: 'Colleague', title: 'Towels' },
      link: `/tasks?open=${id}`,
      isRead: false,
    },
  ]);
  expect((await salon.api.notices.list()).data).toEqual([]);
  expect((await refusal(salon.api.notices.markRead(data[0]))).code).toBe('NOT_FOUND');
  await doer.api.notices.markAllRead();
  expect((await doer.api.notices.list()).unreadCount).toBe(0);
  expect(await giver.api.notices.list()).toMatchObject({
    unreadCount: 1,
    data: [{ message: 'tasks:notices.completed' }],
  });
});

test('only the newest notices are kept', async () => {
  const { api, inScope, ownerId } = await createSalon();
  await inScope(async (scope) => {
    for (let title = 0; title <= keptNotices; title += 1)
      await notify(scope, ownerId, {
        message: 'tasks:notices.assigned',
        values: { title },
        link: '/',
      });
  });
  const { data } = await api.notices.list();
  expect([data.length, data[0].values.title, data.at(-1).values.title]).toEqual([100, 100, 1]);
});
