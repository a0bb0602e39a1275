import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { isInvoicedDeposit } from '../rules/deposit.ts';
import type { VisitRequest } from '../schemas.ts';
import { ReturnDepositDialog } from './reversal-dialogs.tsx';

/** What is held for a visit, with the two ways to be done with it short of a sale. */
export function HeldDeposit({ visit }: { visit: VisitRequest }): ReactNode {
  const { t } = useTranslation('sales');
  const { can } = useSession();
  const { money } = useFormat();
  const { run, isBusy } = useAction();
  const [isReturning, setReturning] = useState(false);
  const { data: bill } = useQuery(api.sales.bill.queryOptions({ input: visit }));
  if (!bill?.deposit) return null;
  const amount = money(bill.deposit, bill.currency);

  const isInvoiced = bill.transactions.some(isInvoicedDeposit);

  async function forfeit(): Promise<void> {
    if (
      await confirm({
        title: t('deposit.keep'),
        text: `${t('deposit.keepText', { amount })} ${isInvoiced ? t('deposit.keepInvoice') : ''}`.trim(),
        confirm: t('deposit.keep'),
      })
    )
      run(() => client.sales.forfeitDeposit(visit).then(() => toastSaved(t('deposit.kept'))));
  }

  return (
    <Group gap="xs">
      <Text size="sm" fw={550} mr="auto">
        {t('deposit.held', { amount })}
      </Text>
      {can('finance.storno') && (
        <Button variant="default" size="xs" onClick={() => setReturning(true)}>
          {t('deposit.return')}
        </Button>
      )}
      {can('finance.sell') && !bill.isOpen && (
        <Button variant="default" size="xs" loading={isBusy} onClick={() => void forfeit()}>
          {t('deposit.keep')}
        </Button>
      )}
      {isReturning && (
        <ReturnDepositDialog visit={visit} bill={bill} onClose={() => setReturning(false)} />
      )}
    </Group>
  );
}
