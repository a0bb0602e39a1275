import { Alert, Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Transaction } from '#commerce/finance/schemas.ts';
import { PrintReceipt, ReceiptFigures } from '#commerce/finance/ui/receipt.tsx';
import { InvoicePanel } from '#commerce/invoices/ui/invoice-panel.tsx';
import { SoldVouchers } from '#commerce/vouchers/ui/hand-over.tsx';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { LoadFailure } from '#kit/page/loaded.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import type { VisitRequest } from '../schemas.ts';
import { DepositDialog } from './money-dialogs.tsx';
import { SaleForm } from './sale-form.tsx';

/** A sale for a visit, or on its own, and then its receipt. */
export function SaleDialog({
  visit,
  onClose,
}: {
  visit?: VisitRequest;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['sales', 'kit']);
  const [current] = useCurrentLocation();
  const [sold, setSold] = useState<Transaction>();
  const [isDeposit, setDeposit] = useState(false);
  const bill = useQuery(
    api.sales.bill.queryOptions({ input: visit ?? {}, enabled: visit !== undefined, staleTime: 0 }),
  );
  const locationId = bill.data?.locationId ?? current.id;
  const till = useQuery(api.sales.till.queryOptions({ input: { locationId } }));

  if (sold) return <SaleDone sale={sold} onClose={onClose} />;
  const failed = [bill, till].find(({ error, data }) => error && !data);
  if (failed)
    return (
      <Sheet kind="dialog" title={t('kit:loadFailed')} onClose={onClose}>
        <SheetBody>
          <LoadFailure error={failed.error} onRetry={failed.refetch} />
        </SheetBody>
      </Sheet>
    );
  if (!till.data || (visit && !bill.isFetchedAfterMount)) return null;
  if (visit && bill.data && isDeposit)
    return <DepositDialog visit={visit} bill={bill.data} onPaid={setSold} onClose={onClose} />;
  return (
    <SaleForm
      locationId={locationId}
      till={till.data}
      visit={visit}
      bill={visit && bill.data}
      onDeposit={() => setDeposit(true)}
      onSold={setSold}
      onClose={onClose}
    />
  );
}

export function SaleDone({ sale, onClose }: { sale: Transaction; onClose: () => void }): ReactNode {
  const { t } = useTranslation('sales');
  const { money } = useFormat();
  return (
    <Sheet kind="dialog" title={t('done.title', { number: sale.number })} onClose={onClose}>
      <SheetBody isText>
        {sale.change > 0 && (
          <Alert color="green" p="sm">
            <Text fz="xl" fw={650} ta="center" className="numeric">
              {t('done.change', { amount: money(sale.change, sale.currency) })}
            </Text>
          </Alert>
        )}
        <ReceiptFigures transaction={sale} />
        <SoldVouchers lines={sale.lines} />
        {sale.invoiceId && <InvoicePanel transactionId={sale.id} />}
      </SheetBody>
      <SheetFooter>
        <PrintReceipt transaction={sale} />
        <Button data-autofocus onClick={onClose}>
          {t('done.close')}
        </Button>
      </SheetFooter>
    </Sheet>
  );
}
