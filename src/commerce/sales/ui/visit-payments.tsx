import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Transaction } from '#commerce/finance/schemas.ts';
import { TransactionLinks } from '#commerce/finance/ui/transaction-parts.tsx';
import { api } from '#kit/api/api.ts';
import { FormSection } from '#kit/form/layout.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { VisitRequest } from '../schemas.ts';
import { HeldDeposit } from './held-deposit.tsx';
import { DepositDialog } from './money-dialogs.tsx';
import { SaleDone } from './sale-dialog.tsx';
import { TransactionSheet } from './transaction-sheet.tsx';

/** The money of an appointment or a participant. */
export function VisitPayments({ visit }: { visit: VisitRequest }): ReactNode {
  const { t } = useTranslation('sales');
  const { can } = useSession();
  const { money } = useFormat();
  const [openId, setOpenId] = useState<string>();
  const [isTaking, setTaking] = useState(false);
  const [taken, setTaken] = useState<Transaction>();
  const { data: bill } = useQuery(api.sales.bill.queryOptions({ input: visit }));
  if (!bill) return null;
  const { transactions, deposit, depositAsked, priceLeft, currency } = bill;
  const mayTake = bill.isOpen && deposit < priceLeft && can('finance.sell');
  if (!mayTake && transactions.length === 0) return null;

  return (
    <FormSection title={t('payment')}>
      {transactions.length > 0 && (
        <TransactionLinks transactions={transactions} onOpen={setOpenId} />
      )}
      <HeldDeposit visit={visit} />
      {mayTake && (
        <Group gap="xs">
          <Button variant="default" size="xs" onClick={() => setTaking(true)}>
            {t('deposit.take')}
          </Button>
          {depositAsked > deposit && (
            <Text size="sm" c="dimmed">
              {t('deposit.asked', { amount: money(depositAsked, currency) })}
            </Text>
          )}
        </Group>
      )}
      {isTaking && (
        <DepositDialog
          visit={visit}
          bill={bill}
          onClose={() => setTaking(false)}
          onPaid={(transaction) => {
            setTaking(false);
            setTaken(transaction);
          }}
        />
      )}
      {taken && <SaleDone sale={taken} onClose={() => setTaken(undefined)} />}
      {openId && <TransactionSheet id={openId} onClose={() => setOpenId(undefined)} />}
    </FormSection>
  );
}
