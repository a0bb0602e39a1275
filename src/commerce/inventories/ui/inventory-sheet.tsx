import { Badge, Button, Group, Progress, Stack, Switch, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { sum } from '#core/arithmetic.ts';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { completionSchema, type Inventory } from '../schemas.ts';
import { CountList } from './count-list.tsx';
import { useCounting } from './use-counting.ts';

type Props = { inventory: Inventory; onClose: () => void };

const colors = { draft: 'gray', in_progress: 'yellow', completed: 'green', cancelled: 'red' };

export function InventoryBadge({ status }: Pick<Inventory, 'status'>): ReactNode {
  const { t } = useTranslation('inventories');
  return (
    <Badge component="span" color={colors[status]}>
      {t(`statuses.${status}`)}
    </Badge>
  );
}

export function InventorySheet({ inventory, onClose }: Props): ReactNode {
  const { t } = useTranslation('inventories');
  const { can } = useSession();
  const { run, isBusy } = useAction();
  const counting = useCounting(inventory.id);
  const [isCompleting, setCompleting] = useState(false);
  const { id, name, status, countedCount: counted, lineCount: total } = inventory;
  const isOpen = status === 'draft' || status === 'in_progress';

  async function cancel(): Promise<void> {
    const question = { title: t('cancelQuestion', { name }), text: t('cancelConsequence') };
    if (await confirm({ ...question, confirm: t('cancel'), cancel: t('keep') }))
      run(() => client.inventories.cancel({ id }));
  }

  return (
    <Sheet title={name} onClose={onClose}>
      <SheetBody>
        <Stack gap="sm">
          <Group gap="xs">
            <InventoryBadge status={status} />
            <Text size="sm">{inventory.locationName}</Text>
            {inventory.startedAt && (
              <Text size="sm" c="dimmed" ml="auto">
                {t('progressText', { counted, total })}
              </Text>
            )}
          </Group>
          {status === 'in_progress' && (
            <Progress aria-label={t('progress')} value={total && (counted / total) * 100} />
          )}
          {inventory.notes && (
            <Text size="sm" c="dimmed">
              {inventory.notes}
            </Text>
          )}
          {status === 'draft' && (
            <Text size="sm">{t('draftText', { location: inventory.locationName })}</Text>
          )}
          {status === 'completed' && (
            <Text size="sm">{t(inventory.adjustmentsApplied ? 'applied' : 'notApplied')}</Text>
          )}
          {inventory.startedAt && (
            <>
              <CountList
                inventory={inventory}
                counting={status === 'in_progress' && can('stock.edit') ? counting : undefined}
              />
              <VarianceTotal inventory={inventory} />
            </>
          )}
        </Stack>
      </SheetBody>
      {isOpen && can('stock.edit') && (
        <SheetFooter>
          {can('stock.create') && (
            <Button variant="subtle" color="red" mr="auto" onClick={() => void cancel()}>
              {t('cancel')}
            </Button>
          )}
          {status === 'draft' ? (
            <Button loading={isBusy} onClick={() => run(() => client.inventories.start({ id }))}>
              {t('start')}
            </Button>
          ) : (
            <Button onClick={() => void counting.settled().then(() => setCompleting(true))}>
              {t('complete')}
            </Button>
          )}
        </SheetFooter>
      )}
      {isCompleting && (
        <CompleteDialog inventory={inventory} onClose={() => setCompleting(false)} />
      )}
    </Sheet>
  );
}

function VarianceTotal({ inventory }: Pick<Props, 'inventory'>): ReactNode {
  const { t } = useTranslation('inventories');
  const { company } = useSession();
  const value = useFormat().money(
    sum(inventory.lines.map((line) => line.varianceValue)),
    company.defaultCurrency,
  );
  return (
    <Text size="sm" fw={600}>
      {t('varianceTotal', { value })}
    </Text>
  );
}

function CompleteDialog({ inventory, onClose }: Props): ReactNode {
  const { t } = useTranslation('inventories');
  const form = useSchemaForm({
    schema: completionSchema,
    values: { id: inventory.id, applyAdjustments: true },
    save: (values) => client.inventories.complete(values),
    onSaved() {
      toastSaved(t('completed'));
      onClose();
    },
  });
  const count = inventory.lineCount - inventory.countedCount;
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('completeTitle')}
      submitLabel={t('complete')}
      onClose={onClose}
    >
      <VarianceTotal inventory={inventory} />
      {count > 0 && <Text size="sm">{t('uncounted', { count })}</Text>}
      <Switch
        label={t('applyAdjustments')}
        description={t('applyHint')}
        {...form.toggle('applyAdjustments')}
      />
    </FormSheet>
  );
}
