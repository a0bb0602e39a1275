import { expect } from '@playwright/test';
import { choose, expectSoundScreen, phone, signIn, test } from '#test/support/journey.ts';

test('a task reaches a colleague’s phone live, and its completion comes back', async ({
  ownerPage: owner,
  openPage,
  salon,
}) => {
  const { password } = await salon.call(`POST /employees/${salon.employee.id}/password`, {});
  const anna = await signIn(await openPage(phone), salon.employee.email, password);
  await Promise.all([owner.goto('/tasks?open=new'), anna.goto('/tasks')]);
  await expect(anna.getByText('No tasks here')).toBeVisible();

  const dialog = owner.getByRole('dialog');
  await dialog.getByLabel('Title').fill('Order towels');
  await choose(dialog, 'Assigned to', 'Anna Kiss');
  await choose(dialog, 'Priority', 'Urgent');
  await dialog.getByRole('button', { name: 'Save' }).click();

  const words = 'Olga Owner assigned you a task: Order towels';
  await expect(anna.getByRole('status').filter({ hasText: words })).toBeVisible();
  await expect(anna.getByRole('main').getByRole('button', { name: 'Order towels' })).toContainText(
    'Urgent',
  );

  await anna.reload();
  await anna.getByRole('button', { name: 'Notifications, 1 unread' }).click();
  await expect(anna.getByRole('button', { name: words })).toBeVisible();
  await expectSoundScreen(anna);
  await anna.getByRole('button', { name: words }).click();
  await expect(anna.getByLabel('Title')).toHaveValue('Order towels');
  await expect(anna.getByRole('button', { name: 'Delete' })).toHaveCount(0);
  await anna.getByLabel('Completed').check();
  await anna.getByRole('button', { name: 'Save' }).click();
  await expect(anna.getByRole('button', { name: 'Notifications', exact: true })).toBeVisible();

  await expect(owner.getByText('Anna Kiss completed a task: Order towels')).toBeVisible();
  await expect(owner.getByText('No tasks here')).toBeVisible();
});

test('the list filters, sorts and completes, and keeps its filters in the address', async ({
  ownerPage: page,
  salon,
}) => {
  await salon.call('POST /tasks', { title: 'Late', priority: 'low', dueDate: '2001-01-01' });
  await salon.call('POST /tasks', { title: 'Pressing', priority: 'urgent' });
  await salon.call('POST /tasks', { title: 'Hers', assigneeId: salon.employee.id });
  await page.goto('/tasks');
  const titles = page.locator('tbody tr td:first-child');
  await expect(titles).toHaveText(['Pressing', 'Hers', 'Late']);
  await page.getByRole('button', { name: /^Priority/ }).click();
  await expect(titles).toHaveText(['Late', 'Hers', 'Pressing']);

  await choose(page, 'Whose tasks', 'Assigned to me');
  await expect(titles).toHaveText(['Late', 'Pressing']);
  await choose(page, 'Status', 'Overdue');
  await page.reload();
  await expect(titles).toHaveText(['Late']);
  await page.getByLabel('Done: Late').click();
  await expect(page.getByText('No tasks here')).toBeVisible();
  await choose(page, 'Status', 'Completed');
  await expect(page.getByLabel('Done: Late')).toBeChecked();
});
