import { Anchor, Badge, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { unique } from '#core/collections.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Figures } from '#kit/page/figures.tsx';
import { useSession } from '#kit/session/use-session.ts';
import type { Payment, Transaction } from '../schemas.ts';

/** The books keep a transfer that has not arrived as an open balance, which is not what was agreed. */
export function methodOf(
  { method, amount, voucherId }: Payment,
  { awaited, transferred }: Partial<Transaction> = {},
): `methods.${Payment['method'] | 'giftCard' | 'awaited'}` {
  if (method === 'later' && amount === awaited) return 'methods.awaited';
  if (method === 'later' && amount === transferred) return 'methods.transfer';
  return `methods.${voucherId ? 'giftCard' : method}`;
}

export function useTransactionWords(): {
  kindOf: (transaction: Transaction) => string;
  methodsOf: (transaction: Transaction) => string;
} {
  const { t } = useTranslation('finance');
  return {
    kindOf({ role, purpose, type }) {
      if (role !== 'original') return t(`roles.${role}`);
      return purpose === 'manual' ? t(`types.${type}`) : t(`purposes.${purpose}`);
    },
    methodsOf: (transaction) =>
      unique(transaction.payments.map((payment) => t(methodOf(payment, transaction)))).join(' + '),
  };
}

/** A sort order that puts the company's own currency first. */
export function useHomeFirst(): (
  first: { currency: string },
  second: { currency: string },
) => number {
  const { defaultCurrency } = useSession().company;
  return (first, second) =>
    Number(second.currency === defaultCurrency) - Number(first.currency === defaultCurrency);
}

const colors = {
  pending: 'yellow',
  completed: 'green',
  cancelled: 'gray',
  refunded: 'blue',
  failed: 'red',
  reversed: 'gray',
  owed: 'yellow',
  undone: 'gray',
};

export function TransactionBadge({ transaction }: { transaction: Transaction }): ReactNode {
  const { t } = useTranslation('finance');
  const { status, reversal, owed, undone } = transaction;
  let state: keyof typeof colors = status === 'completed' && owed > 0 ? 'owed' : status;
  if (reversal === 'reversed') state = 'reversed';
  if (undone) state = 'undone';
  return (
    <Badge component="span" flex="none" color={colors[state]}>
      {t(`statuses.${state}`)}
    </Badge>
  );
}

/** Struck out when it does not count. */
export function TransactionAmount({ transaction }: { transaction: Transaction }): ReactNode {
  const { due, currency, status } = transaction;
  const { money } = useFormat();
  return (
    <Text
      span
      inherit
      className="numeric"
      style={{ whiteSpace: 'nowrap' }}
      td={status === 'failed' || status === 'cancelled' ? 'line-through' : undefined}
    >
      {money(due, currency)}
    </Text>
  );
}

/** A short list inside a drawer. */
export function TransactionLinks({
  transactions,
  onOpen,
}: {
  transactions: Transaction[];
  onOpen: (id: string) => void;
}): ReactNode {
  const { kindOf, methodsOf } = useTransactionWords();
  const format = useFormat();
  return (
    <Figures
      rows={transactions.map((transaction) => ({
        label: (
          <>
            <Anchor
              component="button"
              type="button"
              inherit
              mr="xs"
              onClick={() => onOpen(transaction.id)}
            >
              {kindOf(transaction)} #{transaction.number}
            </Anchor>
            <TransactionBadge transaction={transaction} />
          </>
        ),
        detail: [
          format.wall(transaction.date, 'date'),
          methodsOf(transaction),
          transaction.createdByName,
          transaction.role === 'original' ? transaction.name : transaction.description,
        ]
          .filter(Boolean)
          .join(' · '),
        value: <TransactionAmount transaction={transaction} />,
      }))}
    />
  );
}
