import { Button, Group, Select } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useNumbers } from '#kit/report/use-numbers.ts';
import { useSession } from '#kit/session/use-session.ts';
import { stages } from '../rules/states.ts';
import type { Opportunity } from '../schemas/opportunities.ts';
import { ConvertDialog } from './convert-dialog.tsx';
import { DeleteItem } from './delete-item.tsx';
import { LoseDialog, OpportunityForm } from './opportunity-form.tsx';
import { type BookButton, Due, EntityLink, Facts, StageBadge, Tags } from './parts.tsx';
import { Timeline } from './timeline.tsx';

type Props = { opportunity: Opportunity; Book: BookButton; onClose: () => void };

export function OpportunitySheet({ opportunity, Book, onClose }: Props): ReactNode {
  const { t } = useTranslation('crm');
  const { can } = useSession();
  const format = useFormat();
  const { percent } = useNumbers();
  const { run, isBusy } = useAction();
  const [dialog, setDialog] = useState<'edit' | 'lose' | 'convert' | null>(null);
  const closeDialog = (): void => setDialog(null);
  const {
    id,
    name,
    stage,
    currency,
    leadId,
    customerId,
    customerName,
    expectedCloseDate,
    closedDate,
  } = opportunity;

  function move(value: string | null): void {
    const next = stages.find((each) => each === value);
    if (next === 'closed_lost') setDialog('lose');
    else if (next) run(() => client.opportunities.update({ id, stage: next, expected: { stage } }));
  }

  return (
    <Sheet title={name} onClose={onClose}>
      <SheetBody>
        <Group gap="sm">
          {can('crm.edit') ? (
            <Select
              aria-label={t('fields.stage')}
              w={190}
              value={stage}
              onChange={move}
              data={stages.map((value) => ({ value, label: t(`stages.${value}`) }))}
            />
          ) : (
            <StageBadge stage={stage} />
          )}
          <Tags tags={opportunity.tags} />
        </Group>
        <Facts
          rows={[
            [t('fields.value'), format.money(opportunity.value, currency)],
            [
              t('fields.weightedValue'),
              !closedDate &&
                `${format.money(opportunity.weightedValue, currency)} (${percent(opportunity.probability)})`,
            ],
            [
              t('fields.expectedCloseDate'),
              expectedCloseDate && (
                <Due date={expectedCloseDate} isOverdue={opportunity.isOverdue} />
              ),
            ],
            [t('fields.closedDate'), closedDate && format.wall(closedDate, 'date')],
            [t('fields.lostReason'), opportunity.lostReason],
            [
              t('kinds.lead'),
              leadId && (
                <EntityLink entityType="lead" entityId={leadId} name={opportunity.leadName} />
              ),
            ],
            [
              t('kinds.customer'),
              customerId && (
                <EntityLink entityType="customer" entityId={customerId} name={customerName} />
              ),
            ],
            [t('fields.companyName'), opportunity.companyName],
            [t('fields.contactPerson'), opportunity.contactPerson],
            [t('fields.source'), t(`sources.${opportunity.source}`)],
            [t('fields.assignee'), opportunity.assigneeName ?? t('nobody')],
            [t('fields.description'), opportunity.description],
          ]}
        />
        <Timeline entityType="opportunity" entityId={id} name={name} />
      </SheetBody>
      {can('crm.edit') && (
        <SheetFooter>
          <DeleteItem kind="opportunity" id={id} name={name} onDeleted={onClose} />
          <Button variant="default" onClick={() => setDialog('edit')}>
            {t('edit')}
          </Button>
          {!closedDate && (
            <Button loading={isBusy} onClick={() => move('closed_won')}>
              {t('opportunities.win')}
            </Button>
          )}
          {stage === 'closed_won' && leadId && !customerId && (
            <Button onClick={() => setDialog('convert')}>{t('convert.action')}</Button>
          )}
          {stage === 'closed_won' && customerId && (
            <Book customer={{ id: customerId, name: customerName ?? name }} />
          )}
        </SheetFooter>
      )}
      {dialog === 'edit' && <OpportunityForm opportunity={opportunity} onClose={closeDialog} />}
      {dialog === 'lose' && <LoseDialog opportunity={opportunity} onClose={closeDialog} />}
      {dialog === 'convert' && leadId && <ConvertDialog leadId={leadId} onClose={closeDialog} />}
    </Sheet>
  );
}
