import { Alert, Anchor, Badge, Button, Group, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { confirm } from '#kit/page/confirm.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { OnlinePayment, RefundRemedy } from '../schemas.ts';

const rowsPerPage = 10;
const colors = {
  waiting: 'yellow',
  paid: 'green',
  released: 'gray',
  waived: 'gray',
  late: 'yellow',
};

export function PaymentList(): ReactNode {
  const { t } = useTranslation('payments');
  const [page, setPage] = useState(1);
  const query = useQuery(
    api.payments.list.queryOptions({
      input: { page, rowsPerPage },
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <Panel title={t('list.title')}>
      <Loaded query={query}>
        {({ data, totalCount }) => (
          <>
            {totalCount === 0 && (
              <Text size="sm" c="dimmed">
                {t('list.empty')}
              </Text>
            )}
            {data.map((payment) => (
              <PaymentRow key={payment.id} payment={payment} />
            ))}
            <PageSteps page={page} pages={Math.ceil(totalCount / rowsPerPage)} onChange={setPage} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function PaymentRow({ payment }: { payment: OnlinePayment }): ReactNode {
  const { t } = useTranslation('payments');
  const { can } = useSession();
  const { run, isBusy } = useAction();
  const format = useFormat();
  const { kind, status, title, currency, transactionId } = payment;

  async function mend(request: RefundRemedy, amount: string): Promise<void> {
    const question = { title: t('list.closeQuestion', { amount }), text: t('list.closeText') };
    if (request.remedy === 'retry' || (await confirm({ ...question, confirm: t('list.close') })))
      run(() => client.payments.remedyRefund(request));
  }
  return (
    <Stack gap={4}>
      <Group justify="space-between" wrap="nowrap" align="flex-start">
        <div>
          <Text size="sm" fw={550}>
            {payment.customerName}
          </Text>
          <Text size="xs" c="dimmed">
            {t(`kinds.${kind}`)} · {title} · {format.wall(payment.createdAt, 'dateTime')}
          </Text>
          {transactionId && (
            <Anchor
              size="xs"
              renderRoot={(props) => (
                <Link {...props} to="/finance" search={{ open: transactionId }} />
              )}
            >
              {t('list.transaction')}
            </Anchor>
          )}
        </div>
        <Stack gap={2} align="flex-end" flex="none">
          <span className="numeric">{format.money(payment.amount, currency)}</span>
          <Badge color={colors[status]}>{t(`statuses.${status}`)}</Badge>
        </Stack>
      </Group>
      {payment.refunds.map(({ id, ...refund }) => {
        const amount = format.money(refund.amount, currency);
        const text = t(`refunds.${refund.status}`, { amount });
        if (refund.status === 'failed')
          return (
            <Alert key={id} color="red" p="sm">
              {text}
              {can('finance.storno') && (
                <Group gap="xs" mt="xs">
                  {(['retry', 'close'] as const).map((remedy) => (
                    <Button
                      key={remedy}
                      size="xs"
                      variant="default"
                      disabled={isBusy}
                      onClick={() => void mend({ id, remedy }, amount)}
                    >
                      {t(`list.${remedy}`)}
                    </Button>
                  ))}
                </Group>
              )}
            </Alert>
          );
        return refund.transactionId || refund.status === 'closed' ? (
          <Text key={id} size="xs" c="dimmed">
            {text}
          </Text>
        ) : (
          <Alert key={id} color="yellow" p="sm">
            {t('list.unbooked', { amount })}
          </Alert>
        );
      })}
    </Stack>
  );
}
