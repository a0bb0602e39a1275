import { ActionIcon, Button, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Transaction } from '#commerce/finance/schemas.ts';
import { PrintReceipt } from '#commerce/finance/ui/receipt.tsx';
import { TransactionForm } from '#commerce/finance/ui/transaction-form.tsx';
import { client } from '#kit/api/api.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { SheetFooter } from '#kit/page/sheet.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { isRefundable, isStanding, remainingLines } from '../rules/remaining.ts';
import { BalanceDialog } from './money-dialogs.tsx';
import { RefundDialog, StornoDialog } from './reversal-dialogs.tsx';

type Props = {
  transaction: Transaction;
  history: Transaction[];
  onShow: (id: string) => void;
  onGone: () => void;
};
type Step = 'undo' | 'completed' | 'failed' | 'cancelled' | 'delete';

export function TransactionActions({ transaction, history, onShow, onGone }: Props): ReactNode {
  const { t } = useTranslation(['sales', 'finance']);
  const { can } = useSession();
  const { run, isBusy } = useAction();
  const [dialog, setDialog] = useState<'edit' | 'storno' | 'refund' | 'balance' | null>(null);
  const { id, reversal, status, undone, owed } = transaction;
  const close = (): void => setDialog(null);
  const refunds = history.filter((each) => each.role === 'refund' && each.saleId === id);
  const refundable = remainingLines(transaction.lines, refunds).filter(isRefundable);
  const stands = isStanding(transaction);
  const isPending = status === 'pending';

  function showResult(result: Transaction): void {
    close();
    onShow(result.id);
  }

  async function act(step: Step): Promise<void> {
    const words = {
      title: t(`steps.${step}.action`),
      text: t(`steps.${step}.text`),
      confirm: t(`steps.${step}.action`),
    };
    if (!(await confirm({ ...words, isHarmless: step === 'completed' || step === 'undo' }))) return;
    run(async () => {
      if (step === 'undo') onShow((await client.sales.undoStorno({ id })).id);
      else if (step === 'delete') await client.transactions.delete({ id }).then(onGone);
      else await client.transactions.resolve({ id, status: step });
      toastSaved(t(`steps.${step}.done`));
    });
  }

  const rareSteps = (['failed', 'cancelled', 'delete'] as const).filter(
    (step) => isPending && can(step === 'delete' ? 'finance.create' : 'finance.edit'),
  );
  return (
    <SheetFooter>
      {can('finance.edit') && (
        <Menu position="top-start">
          <Menu.Target>
            <ActionIcon variant="default" mr="auto" aria-label={t('moreActions')}>
              <IconDots size={18} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            <Menu.Item onClick={() => setDialog('edit')}>{t('finance:edit')}</Menu.Item>
            {rareSteps.map((step) => (
              <Menu.Item key={step} onClick={() => void act(step)}>
                {t(`steps.${step}.action`)}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
      {(status === 'completed' || status === 'refunded') && (
        <PrintReceipt transaction={transaction} />
      )}
      {can('finance.storno') && stands && refundable.length > 0 && (
        <Button variant="default" onClick={() => setDialog('refund')}>
          {t('refund.action')}
        </Button>
      )}
      {can('finance.storno') && stands && refunds.length === 0 && (
        <Button variant="default" onClick={() => setDialog('storno')}>
          {t('storno.action')}
        </Button>
      )}
      {can('finance.storno') && reversal !== 'active' && !undone && (
        <Button variant="default" loading={isBusy} onClick={() => void act('undo')}>
          {t('steps.undo.action')}
        </Button>
      )}
      {can('finance.sell') && stands && owed > 0 && (
        <Button onClick={() => setDialog('balance')}>{t('balance.take')}</Button>
      )}
      {can('finance.edit') && isPending && (
        <Button loading={isBusy} onClick={() => void act('completed')}>
          {t('steps.completed.action')}
        </Button>
      )}
      {dialog === 'edit' && <TransactionForm transaction={transaction} onClose={close} />}
      {dialog === 'storno' && <StornoDialog transaction={transaction} onClose={close} />}
      {dialog === 'refund' && (
        <RefundDialog
          transaction={transaction}
          lines={refundable}
          onRefunded={showResult}
          onClose={close}
        />
      )}
      {dialog === 'balance' && (
        <BalanceDialog sale={transaction} onPaid={showResult} onClose={close} />
      )}
    </SheetFooter>
  );
}
