import { Alert, Anchor, Button, Group, Stack } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { Figures } from '#kit/page/figures.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { Order } from '../schemas.ts';
import { HandOverDialog, RefundDialog } from './order-dialogs.tsx';
import { OrderBadge, paymentOf } from './order-parts.tsx';

export function OrderSheet({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const { t } = useTranslation('orders');
  const { can } = useSession();
  const format = useFormat();
  const { number, transactionId, customerId, customerName, couponCode, notes } = order;
  const money = (amount: number): string => format.money(amount, order.currency);

  return (
    <Sheet title={t('order', { number })} onClose={onClose}>
      <SheetBody isText>
        <Stack>
          <Figures
            rows={[
              { label: t('fields.status'), value: <OrderBadge order={order} /> },
              {
                label: t('fields.customer'),
                value: can('customers.view') ? (
                  <Anchor
                    size="sm"
                    renderRoot={(props) => (
                      <Link {...props} to="/customers" search={{ open: customerId }} />
                    )}
                  >
                    {customerName}
                  </Anchor>
                ) : (
                  customerName
                ),
              },
              { label: t('fields.date'), value: format.wall(order.createdAt, 'dateTime') },
              { label: t('fields.location'), value: order.locationName },
              { label: t('fields.payment'), value: t(`payments.${paymentOf(order)}`) },
            ]}
          />
          {notes && (
            <Alert color="gray" title={t('fields.notes')}>
              {notes}
            </Alert>
          )}
          <Figures
            rows={[
              ...order.items.map(({ name, ownerName, quantity, unitPrice }) => ({
                label: `${quantity} × ${name}`,
                detail: ownerName,
                value: money(quantity * unitPrice),
              })),
              couponCode !== null && {
                label: t('fields.coupon', { code: couponCode }),
                value: money(order.amount - order.subtotal),
              },
              { label: t('fields.amount'), value: money(order.amount), isTotal: true },
              order.giftCardAmount > 0 && {
                label: t('fields.byGiftCard'),
                value: money(-order.giftCardAmount),
              },
              order.giftCardAmount > 0 && {
                label: t('fields.rest'),
                value: money(order.amount - order.giftCardAmount),
                isTotal: true,
              },
            ]}
          />
          {transactionId && can('finance.view') && (
            <Anchor
              size="sm"
              renderRoot={(props) => (
                <Link {...props} to="/finance" search={{ open: transactionId }} />
              )}
            >
              {t('actions.sale')}
            </Anchor>
          )}
        </Stack>
      </SheetBody>
      <OrderActions order={order} />
    </Sheet>
  );
}

function OrderActions({ order }: { order: Order }): ReactNode {
  const { t } = useTranslation('orders');
  const { can } = useSession();
  const { run, isBusy } = useAction();
  const [dialog, setDialog] = useState<'pay' | 'refund'>();
  const { id, number, status, isReady } = order;
  const isPaid = order.transactionId !== null;
  const isOpen = status === 'received' || status === 'processing';
  const mayMove = isOpen && can('orders.edit') && paymentOf(order) !== 'awaited';
  const mayCancel = isOpen && !isPaid && can('orders.create');
  const mayRefund =
    isPaid && status !== 'refunded' && can('orders.create') && can('finance.storno');
  const close = (): void => setDialog(undefined);

  async function cancel(): Promise<void> {
    const question = { title: t('cancel.question', { number }), text: t('cancel.text') };
    if (await confirm({ ...question, confirm: t('actions.cancel'), cancel: t('cancel.keep') }))
      run(() => client.orders.cancel({ id }));
  }

  return (
    <>
      {(mayMove || mayCancel || mayRefund) && (
        <SheetFooter>
          <Group gap="xs" justify="flex-end" flex={1}>
            {(mayCancel || mayRefund) && (
              <Button
                variant="subtle"
                color="red"
                mr="auto"
                onClick={() => (isPaid ? setDialog('refund') : void cancel())}
              >
                {t(isPaid ? 'actions.refund' : 'actions.cancel')}
              </Button>
            )}
            {mayMove && !isReady && (
              <Button
                variant="default"
                disabled={isBusy}
                onClick={() =>
                  run(() => client.orders.process({ id, isReady: status === 'processing' }))
                }
              >
                {t(status === 'received' ? 'actions.process' : 'actions.ready')}
              </Button>
            )}
            {mayMove && (isPaid || can('finance.sell')) && (
              <Button
                disabled={isBusy}
                onClick={() =>
                  isPaid ? run(() => client.orders.complete({ id })) : setDialog('pay')
                }
              >
                {t(isPaid ? 'actions.complete' : 'actions.pay')}
              </Button>
            )}
          </Group>
        </SheetFooter>
      )}
      {dialog === 'pay' && <HandOverDialog order={order} onClose={close} />}
      {dialog === 'refund' && <RefundDialog order={order} onClose={close} />}
    </>
  );
}
