import { Anchor, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type OutstandingQuery, outstandingKinds } from '#commerce/finance/schemas.ts';
import { TransactionLinks } from '#commerce/finance/ui/transaction-parts.tsx';
import { api } from '#kit/api/api.ts';
import { FormSection } from '#kit/form/layout.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { Figures } from '#kit/page/figures.tsx';
import { LoadFailure, Loaded } from '#kit/page/loaded.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { TransactionSheet } from './transaction-sheet.tsx';

type Props = { customerId: string; onOpen: (id: string) => void };

/** What a customer owes, what is held for her, and what she has bought. */
export function CustomerPurchases({ customerId }: { customerId: string }): ReactNode {
  const { can } = useSession();
  const [openId, setOpenId] = useState<string>();
  return (
    <>
      {outstandingKinds.map((kind) => (
        <Outstanding key={kind} kind={kind} customerId={customerId} onOpen={setOpenId} />
      ))}
      {can('finance.view') && <Purchases customerId={customerId} onOpen={setOpenId} />}
      {openId && <TransactionSheet id={openId} onClose={() => setOpenId(undefined)} />}
    </>
  );
}

function Outstanding({
  kind,
  customerId,
  onOpen,
}: Props & Pick<OutstandingQuery, 'kind'>): ReactNode {
  const { t } = useTranslation('finance');
  const format = useFormat();
  const { data, error, refetch } = useQuery(
    api.finance.outstanding.queryOptions({ input: { kind, customerId, rowsPerPage: 200 } }),
  );
  // Silence would read as nothing owed.
  if (!data && error)
    return <LoadFailure title={t(`outstanding.${kind}.name`)} error={error} onRetry={refetch} />;
  if (!data || (data.totalCount === 0 && kind !== 'balances')) return null;
  return (
    <FormSection
      title={t(`outstanding.${kind}.name`)}
      hint={data.totalCount === 0 ? t('outstanding.empty') : undefined}
    >
      <Figures
        rows={data.data.map(({ id, name, date, amount, currency }) => ({
          label:
            kind === 'giftCards' ? (
              name
            ) : (
              <Anchor component="button" type="button" inherit ta="left" onClick={() => onOpen(id)}>
                {name}
              </Anchor>
            ),
          detail: date && format.wall(date, 'date'),
          value: format.money(amount, currency),
        }))}
      />
    </FormSection>
  );
}

function Purchases({ customerId, onOpen }: Props): ReactNode {
  const { t } = useTranslation(['finance', 'sales']);
  const [page, setPage] = useState(1);
  const query = useQuery(
    api.transactions.list.queryOptions({
      input: { customerId, page },
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <FormSection title={t('tabs.transactions')}>
      <Loaded query={query}>
        {({ data, totalCount }) => (
          <>
            {totalCount === 0 && (
              <Text size="sm" c="dimmed">
                {t('sales:noPurchases')}
              </Text>
            )}
            <TransactionLinks transactions={data} onOpen={onOpen} />
            <PageSteps page={page} pages={Math.ceil(totalCount / 10)} onChange={setPage} />
          </>
        )}
      </Loaded>
    </FormSection>
  );
}
