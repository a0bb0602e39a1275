import { Alert, Button, Group, Select, Stack, Textarea } from '@mantine/core';
import { IconGift } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { RegisterRemedy } from '#commerce/cash-register/ui/drawer-panels.tsx';
import type { Transaction } from '#commerce/finance/schemas.ts';
import { RevenueTypeSelect } from '#commerce/finance/ui/revenue-type-select.tsx';
import { blankInvoiceRequest } from '#commerce/invoices/ui/invoice-request-fields.tsx';
import { api, client, newIdempotencyKey } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { queryClient } from '#kit/api/query-client.ts';
import { Fold } from '#kit/form/fold.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { mayLeave } from '#kit/form/leave-guard.ts';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useSession } from '#kit/session/use-session.ts';
import { CustomerPicker, type PickedCustomer } from '#relations/customers/ui/customer-picker.tsx';
import { isInvoicedDeposit } from '../rules/deposit.ts';
import {
  basketSchema,
  type Bill,
  newSaleSchema,
  type Offer,
  type TillInfo,
  type VisitRequest,
} from '../schemas.ts';
import { alreadyRecorded } from './already-recorded.ts';
import { BasketRows } from './basket-rows.tsx';
import { ItemSearch } from './item-search.tsx';
import { QuoteFigures } from './quote-figures.tsx';
import { DiscountField, InvoiceChoice, TipFields, VoucherCodes } from './sale-extras.tsx';
import {
  blankTender,
  methodSchema,
  newCardRow,
  rowsOf,
  type SaleValues,
  tendersOf,
  tenderValuesSchema,
  withOffer,
} from './sale-values.ts';
import { Suggestions } from './suggestions.tsx';
import { TenderFields } from './tender-fields.tsx';
import classes from './sales.module.css';

type Props = {
  locationId: string;
  till: TillInfo;
  visit?: VisitRequest;
  bill?: Bill;
  onDeposit: () => void;
  onSold: (sale: Transaction) => void;
  onClose: () => void;
};

// A quote belongs to its basket, and must not be asked for again once the sale is made.
const quoteCaching = { staleTime: 'static', gcTime: 0 } as const;

export function SaleForm({
  locationId,
  till,
  visit,
  bill,
  onDeposit,
  onSold,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation(['sales', 'finance', 'kit']);
  const { can } = useSession();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [customer, setCustomer] = useState<PickedCustomer | null>(
    bill ? { id: bill.customerId, name: bill.customerName } : null,
  );
  const advance = bill?.transactions.find(isInvoicedDeposit);
  const [start] = useState<SaleValues>({
    ...blankTender,
    locationId,
    codes: [],
    code: '',
    tips: [],
    guestName: null,
    revenueTypeId: null,
    description: null,
    // An invoiced deposit is deducted on a final invoice.
    invoice: can('invoices.create') && advance ? blankInvoiceRequest : null,
    currency: bill?.currency ?? till.currency,
    items: bill ? rowsOf(bill) : [],
    discountPercent: till.discountPercent,
    customerId: bill?.customerId ?? null,
  });
  const [isFree, setFree] = useState(false);

  const form = useSchemaForm<SaleValues, Transaction>({
    schema: newSaleSchema.extend({
      code: z.string().trim().max(0, { error: 'applyCode' }),
      ...tenderValuesSchema.shape,
      ...(!isFree && methodSchema.shape),
    }),
    values: start,
    async save(values) {
      const options = api.sales.quote.queryOptions({
        input: basketSchema.parse({ ...values, ...visit }),
        ...quoteCaching,
      });
      const { toPay } = await queryClient.fetchQuery(options);
      const sale = newSaleSchema.parse({
        ...values,
        ...visit,
        payments: toPay > 0 ? tendersOf(values, toPay, values.currency) : [],
      });
      return client.sales
        .create(sale, { context: { idempotencyKey } })
        .catch(async (error: unknown) => {
          // A price or a card's balance may have changed since it was quoted.
          await queryClient.fetchQuery({ ...options, staleTime: 0 }).catch(() => undefined);
          return alreadyRecorded(error);
        });
    },
    onSaved: onSold,
  });
  const { items, currency, customerId } = form.values;
  const basket = basketSchema.safeParse({ ...form.values, ...visit }).data;
  const isPriced =
    basket !== undefined && items.every(({ unitPrice, giftCard }) => unitPrice || !giftCard);
  const quoted = useQuery(
    api.sales.quote.queryOptions({
      ...quoteCaching,
      input: basket ?? { locationId, items: [] },
      enabled: isPriced,
      placeholderData: keepPreviousData,
    }),
  );
  const quote = isPriced && !quoted.error ? quoted.data : undefined;
  if (isFree !== (quote?.toPay === 0)) setFree(!isFree);
  // Scans are answered later, and each must add to the rows as they are then.
  const latestItems = useRef(items);
  useEffect(() => {
    latestItems.current = items;
  });

  function setItems(next: SaleValues['items']): void {
    latestItems.current = next;
    form.set('items', next);
  }

  async function takeDeposit(): Promise<void> {
    if (await mayLeave(form)) onDeposit();
  }

  function add(offer: Offer): void {
    setItems(withOffer(latestItems.current, offer, latestItems.current[0]?.employeeId ?? null));
  }

  return (
    <FormSheet
      kind="wide"
      needsClick
      form={form}
      title={bill ? t('payFor', { name: bill.customerName }) : t('new')}
      submitLabel={t('finish')}
      onClose={onClose}
      remedy={<RegisterRemedy failure={form.failure} />}
    >
      {bill?.isAhead && (
        <Alert color="blue" p="sm">
          <Group justify="space-between" gap="xs">
            {t(visit?.appointmentId ? 'ahead' : 'aheadEvent')}
            <Button size="xs" variant="default" onClick={() => void takeDeposit()}>
              {t('deposit.take')}
            </Button>
          </Group>
        </Alert>
      )}
      <div className={classes.columns}>
        <Stack gap="sm">
          <Group gap="xs" align="flex-start">
            <ItemSearch
              isFirst={!bill}
              locationId={locationId}
              currency={currency}
              error={items.length === 0 ? form.errorAt('items') : undefined}
              onPick={add}
            />
            <Button
              variant="default"
              leftSection={<IconGift size={16} />}
              onClick={() => setItems([...items, newCardRow(t('finance:kinds.giftCard'))])}
            >
              {t('items.newCard')}
            </Button>
          </Group>
          <BasketRows form={form} employees={till.employees} quote={quote} />
          <Suggestions values={form.values} onPick={add} />
        </Stack>
        <Stack
          component="section"
          aria-label={t('payment')}
          className={`surface ${classes.payment}`}
          p="md"
          gap="sm"
        >
          {isPriced && quoted.error && !form.failure && (
            <Alert color="red" p="sm">
              {toFailure(quoted.error).cause}
            </Alert>
          )}
          <QuoteFigures quote={quote} currency={currency} />
          {!isFree && (
            <TenderFields mayOwe form={form} toPay={quote?.toPay ?? 0} currency={currency} />
          )}
        </Stack>
        <Stack gap="sm">
          <FieldPair>
            <CustomerPicker
              isOptional
              value={customer}
              error={form.errorAt('customerId')}
              onChange={(picked) => {
                setCustomer(picked);
                form.set('customerId', picked?.id ?? null);
                form.set('guestName', picked && !picked.id ? picked.name : null);
              }}
            />
            <VoucherCodes form={form} basket={isPriced ? basket : undefined} />
            <DiscountField form={form} standing={till.discountPercent} />
            <TipFields form={form} employees={till.employees} />
          </FieldPair>
          <InvoiceChoice
            form={form}
            label={t('invoice')}
            customerId={customerId}
            advanceId={(customerId === bill?.customerId && advance?.invoiceId) || undefined}
            locationId={locationId}
            currency={currency}
          />
          <Fold title={t('more')} form={form} paths={['currency', 'revenueTypeId', 'description']}>
            <FieldPair>
              <RevenueTypeSelect {...form.field('revenueTypeId')} />
              {till.currencies.length > 1 && (
                <Select
                  label={t('finance:fields.currency')}
                  data={till.currencies.map((value) => ({ value, label: value.toUpperCase() }))}
                  {...form.field('currency')}
                  onChange={(next: string | null) =>
                    // Amounts that were typed mean nothing in another currency.
                    form.setValues({
                      ...blankTender,
                      tips: [],
                      currency: next ?? currency,
                      items: items.map((row) => ({
                        ...row,
                        unitPrice: undefined,
                        listPrice: null,
                      })),
                    })
                  }
                />
              )}
            </FieldPair>
            <Textarea
              autosize
              minRows={2}
              label={t('kit:fields.notes')}
              {...form.field('description')}
            />
          </Fold>
        </Stack>
      </div>
    </FormSheet>
  );
}
