import { Anchor, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Transaction } from '#commerce/finance/schemas.ts';
import { ReceiptFigures } from '#commerce/finance/ui/receipt.tsx';
import {
  TransactionBadge,
  TransactionLinks,
  useTransactionWords,
} from '#commerce/finance/ui/transaction-parts.tsx';
import { InvoicePanel } from '#commerce/invoices/ui/invoice-panel.tsx';
import { SoldVouchers } from '#commerce/vouchers/ui/hand-over.tsx';
import { api } from '#kit/api/api.ts';
import { FormSection } from '#kit/form/layout.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { HeldDeposit } from './held-deposit.tsx';
import { TransactionActions } from './transaction-actions.tsx';

/** A transaction with its invoice, its history and all that can be done to it. */
export function TransactionSheet({
  id: firstId,
  onClose,
}: {
  id: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('sales');
  const { kindOf } = useTransactionWords();
  const [id, show] = useState(firstId);
  const query = useQuery(api.transactions.history.queryOptions({ input: { id }, gcTime: 0 }));
  const history = query.data?.data ?? [];
  const transaction = history.find((each) => each.id === id);
  return (
    <Sheet
      title={transaction ? `${kindOf(transaction)} #${transaction.number}` : t('transaction')}
      onClose={onClose}
    >
      <SheetBody isText>
        <Loaded query={query}>
          {() =>
            transaction && (
              <>
                <Facts transaction={transaction} />
                {history.length > 1 && (
                  <FormSection title={t('history')}>
                    <TransactionLinks transactions={history} onOpen={show} />
                  </FormSection>
                )}
              </>
            )
          }
        </Loaded>
      </SheetBody>
      {transaction && (
        <TransactionActions
          transaction={transaction}
          history={history}
          onShow={show}
          onGone={onClose}
        />
      )}
    </Sheet>
  );
}

function Facts({ transaction }: { transaction: Transaction }): ReactNode {
  const { t } = useTranslation('sales');
  const { can } = useSession();
  const format = useFormat();
  const {
    id,
    name,
    description,
    date,
    createdAt,
    customerId,
    customerName,
    appointmentId,
    participantId,
  } = transaction;
  const stands = transaction.role === 'original' && transaction.reversal === 'active';
  const when = createdAt.startsWith(date)
    ? format.wall(createdAt, 'dateTime')
    : format.wall(date, 'date');
  return (
    <>
      <div>
        <Group justify="space-between" wrap="nowrap" align="flex-start">
          <Text fw={600}>{name}</Text>
          <TransactionBadge transaction={transaction} />
        </Group>
        <Text size="sm" c="dimmed">
          {[when, transaction.locationName, transaction.createdByName].filter(Boolean).join(' · ')}
        </Text>
        {customerId && can('customers.view') ? (
          <Anchor
            size="sm"
            underline="always"
            renderRoot={(props) => (
              <Link to="/customers" search={{ open: customerId }} {...props} />
            )}
          >
            {customerName}
          </Anchor>
        ) : (
          <Text size="sm">{customerName}</Text>
        )}
        {description && (
          <Text size="sm" mt="xs" style={{ whiteSpace: 'pre-wrap' }}>
            {transaction.role === 'original' ? description : `${t('reason')}: ${description}`}
          </Text>
        )}
      </div>
      <ReceiptFigures transaction={transaction} />
      {stands && <SoldVouchers lines={transaction.lines} />}
      {transaction.purpose === 'deposit' && (appointmentId ?? participantId) && (
        <HeldDeposit
          visit={{
            appointmentId: appointmentId ?? undefined,
            participantId: participantId ?? undefined,
          }}
        />
      )}
      {can('invoices.view') && <InvoicePanel key={id} transactionId={id} />}
    </>
  );
}
