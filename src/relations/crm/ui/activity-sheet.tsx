import { Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import type { Activity } from '../schemas/activities.ts';
import { CompleteDialog, FollowUpDialog } from './activity-dialogs.tsx';
import { ActivityForm } from './activity-form.tsx';
import { DeleteItem } from './delete-item.tsx';
import { ActivityBadge, Due, EntityLink, Facts, Tags } from './parts.tsx';

export function ActivitySheet({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('crm');
  const { can } = useSession();
  const query = useQuery(api.activities.get.queryOptions({ input: { id }, gcTime: 0 }));
  const [dialog, setDialog] = useState<'edit' | 'complete' | 'followUp' | null>(null);
  const closeDialog = (): void => setDialog(null);
  const activity = query.data;
  const isOpen = activity?.status === 'pending' || activity?.status === 'in_progress';
  return (
    <Sheet kind="dialog" title={activity?.subject ?? t('kinds.activity')} onClose={onClose}>
      <SheetBody isText>
        <Loaded query={query}>{(loaded) => <ActivityFacts activity={loaded} />}</Loaded>
      </SheetBody>
      {activity && can('crm.edit') && (
        <SheetFooter>
          <DeleteItem kind="activity" id={id} name={activity.subject} onDeleted={onClose} />
          <Button variant="default" onClick={() => setDialog('edit')}>
            {t('edit')}
          </Button>
          <Button variant="default" onClick={() => setDialog('followUp')}>
            {t('activities.followUp')}
          </Button>
          {isOpen && (
            <Button onClick={() => setDialog('complete')}>{t('activities.complete')}</Button>
          )}
        </SheetFooter>
      )}
      {activity && dialog === 'edit' && <ActivityForm activity={activity} onClose={closeDialog} />}
      {activity && dialog === 'complete' && (
        <CompleteDialog activity={activity} onDone={onClose} onClose={closeDialog} />
      )}
      {activity && dialog === 'followUp' && (
        <FollowUpDialog activity={activity} onDone={onClose} onClose={closeDialog} />
      )}
    </Sheet>
  );
}

function ActivityFacts({ activity }: { activity: Activity }): ReactNode {
  const { t } = useTranslation('crm');
  const format = useFormat();
  const localTime = useLocalTime();
  const { entityType, entityId, dueDate, completedAt, followUpDate } = activity;
  return (
    <>
      <Group gap="sm">
        <ActivityBadge status={activity.status} />
        <Tags tags={activity.tags} />
      </Group>
      <Facts
        rows={[
          [t('fields.type'), t(`types.${activity.type}`)],
          [
            t(`kinds.${entityType ?? 'lead'}`),
            entityType && entityId && (
              <EntityLink entityType={entityType} entityId={entityId} name={activity.entityName} />
            ),
          ],
          [t('fields.dueDate'), dueDate && <Due date={dueDate} isOverdue={activity.isOverdue} />],
          [t('fields.priority'), t(`priorities.${activity.priority}`)],
          [t('fields.assignee'), activity.assigneeName ?? t('nobody')],
          [t('fields.description'), activity.description],
          [t('fields.completedAt'), completedAt && localTime(completedAt, 'dateTime')],
          [t('fields.outcome'), activity.outcome],
          [t('fields.notes'), activity.notes],
          [t('fields.followUpDate'), followUpDate && format.wall(followUpDate, 'date')],
          [t('fields.followUpNotes'), activity.followUpNotes],
        ]}
      />
    </>
  );
}
