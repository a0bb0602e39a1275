import { Button, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuantity } from '#catalogue/products/ui/use-quantity.ts';
import { Facts } from '#commerce/stock/ui/parts.tsx';
import { languages } from '#core/languages.ts';
import { client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { DownloadButton } from '#kit/page/download.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { SendDialog } from '#organisation/company/ui/send-dialog.tsx';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import type { Order } from '../schemas.ts';
import { DeliveryForm } from './delivery-form.tsx';
import { ItemList, OrderBadges } from './document-parts.tsx';
import { OrderForm } from './order-form.tsx';

export function OrderSheet({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['purchasing', 'kit']);
  const { can } = useSession();
  const { wall } = useFormat();
  const localTime = useLocalTime();
  const amount = useQuantity();
  const { run, isBusy } = useAction();
  const [step, setStep] = useState<'edit' | 'receive' | 'send'>();
  if (step === 'edit') return <OrderForm order={order} onClose={() => setStep(undefined)} />;
  if (step === 'receive') return <DeliveryForm order={order} onClose={() => setStep(undefined)} />;

  const { id, number, status, orderedAt, expectedDate, sentAt } = order;
  const isDraft = status === 'draft';
  const isAwaited = status === 'ordered' || status === 'partial';
  const ending = t(status === 'partial' ? 'close' : 'cancel');

  async function cancel(): Promise<void> {
    const question = { title: t('cancelQuestion', { number }), text: t('cancelConsequence') };
    if (await confirm({ ...question, confirm: ending, cancel: t('keep') }))
      run(() => client.purchaseOrders.cancel({ id }));
  }

  return (
    <Sheet title={`${t('order')} ${number}`} onClose={onClose}>
      <SheetBody>
        <Stack>
          <Group gap="xs">
            <OrderBadges order={order} />
            <DownloadButton size="xs" ml="auto" load={() => client.purchaseOrders.pdf({ id })}>
              PDF
            </DownloadButton>
            {(isDraft || isAwaited) && can('stock.create') && (
              <Button size="xs" variant="default" onClick={() => setStep('send')}>
                {t('send.action')}
              </Button>
            )}
            {isDraft && can('stock.edit') && (
              <Button size="xs" variant="default" onClick={() => setStep('edit')}>
                {t('edit')}
              </Button>
            )}
          </Group>
          <Facts
            facts={[
              [t('fields.supplier'), order.supplierName],
              [t('fields.location'), order.locationName],
              [t('statuses.ordered'), orderedAt && localTime(orderedAt, 'date')],
              [t('send.sent'), sentAt && `${localTime(sentAt, 'dateTime')} · ${order.sentTo}`],
              [t('fields.expectedDate'), expectedDate && wall(expectedDate, 'date')],
              [t('kit:fields.notes'), order.notes],
            ]}
          />
          <ItemList
            document={order}
            remarksOf={({ receivedQuantity: received, unit }) => [
              received > 0 && t('receivedSoFar', { quantity: amount(received, unit) }),
            ]}
          />
          {isDraft && (
            <Text size="sm" c="dimmed">
              {t('placeHint')}
            </Text>
          )}
        </Stack>
      </SheetBody>
      {(isDraft || isAwaited) && can('stock.edit') && (
        <SheetFooter>
          {can('stock.create') && (
            <Button variant="subtle" color="red" mr="auto" onClick={() => void cancel()}>
              {ending}
            </Button>
          )}
          {isDraft && can('stock.create') && (
            <Button loading={isBusy} onClick={() => run(() => client.purchaseOrders.place({ id }))}>
              {t('place')}
            </Button>
          )}
          {isAwaited && <Button onClick={() => setStep('receive')}>{t('receive')}</Button>}
        </SheetFooter>
      )}
      {step === 'send' && (
        <SendDialog
          id={order.id}
          email={order.supplierEmail ?? order.sentTo}
          languages={languages}
          words={t('send', { returnObjects: true })}
          send={client.purchaseOrders.send}
          onClose={() => setStep(undefined)}
        >
          {order.status === 'draft' && <Text size="sm">{t('placeHint')}</Text>}
        </SendDialog>
      )}
    </Sheet>
  );
}
