import { invoiceMessages } from '#commerce/invoices/messages/all.ts';
import { invoiceKinds, invoiceStatuses } from '#commerce/invoices/rules/states.ts';
import type { InvoiceQuery, InvoiceSummary } from '#commerce/invoices/schemas.ts';
import { listInvoices } from '#commerce/invoices/server/read-invoices.ts';
import { orderMessages } from '#commerce/orders/messages/all.ts';
import { type Order, type OrderQuery, orderStatuses } from '#commerce/orders/schemas.ts';
import { listOrders } from '#commerce/orders/server/read-orders.ts';
import type { Voucher, VoucherQuery } from '#commerce/vouchers/schemas.ts';
import { listVouchers } from '#commerce/vouchers/server/read-vouchers.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { createTranslator } from '#platform/translate.ts';
import { crmMessages } from '#relations/crm/messages/all.ts';
import { stages } from '#relations/crm/rules/states.ts';
import type { Opportunity, OpportunityQuery } from '#relations/crm/schemas/opportunities.ts';
import { listOpportunities } from '#relations/crm/server/read-opportunities.ts';
import { labels, type Listing, type Writer } from './list-file.ts';

const invoiceWords = createTranslator(invoiceMessages);
const orderWords = createTranslator(orderMessages);
const crmWords = createTranslator(crmMessages);

/** Only a gift card has a balance, so a coupon does not come back in as one. */
export async function voucherList(
  scope: StaffScope,
  query: VoucherQuery,
  { shared: t, own, flag, money }: Writer,
): Promise<Listing<Voucher>> {
  const isCard = (row: Voucher): boolean => row.kind === 'giftCard';
  return {
    page: await listVouchers(scope, query),
    columns: [
      [t('fields.code'), (row) => row.code],
      [t('fields.name'), (row) => row.name],
      [t('fields.balance'), (row) => (isCard(row) ? money(row.amount, row.currency) : null)],
      [
        own('columns.firstValue'),
        (row) => (isCard(row) ? money(row.amountStart, row.currency) : null),
      ],
      [
        own('columns.discount'),
        (row) =>
          isCard(row)
            ? null
            : row.type === 'percentage'
              ? `${row.discount}%`
              : money(row.discount, row.currency),
      ],
      [t('fields.currency'), (row) => row.currency.toUpperCase()],
      [t('fields.validUntil'), (row) => (isCard(row) ? row.validityEnd : row.endDate)],
      [t('fields.customer'), (row) => row.customerName ?? row.ownerName],
      [own('columns.goodFor'), (row) => row.itemNames.join(', ')],
      [own('columns.uses'), (row) => row.uses],
      [t('fields.description'), (row) => row.description],
      [t('fields.active'), (row) => flag(row.active)],
      [t('fields.id'), (row) => row.id],
    ],
  };
}

export async function invoiceList(
  scope: StaffScope,
  query: InvoiceQuery,
  { shared: t, own, language, money }: Writer,
): Promise<Listing<InvoiceSummary>> {
  const kind = labels(invoiceKinds, (key) => invoiceWords(language)(`kinds.${key}`));
  const status = labels(invoiceStatuses, (key) => invoiceWords(language)(`statuses.${key}`));
  return {
    page: await listInvoices(scope, query),
    columns: [
      [own('columns.number'), (row) => row.number],
      [own('columns.kind'), (row) => kind(row.kind)],
      [t('fields.status'), (row) => status(row.status)],
      [t('fields.customer'), (row) => row.buyerName],
      [t('fields.date'), (row) => row.issueDate],
      [own('columns.dueDate'), (row) => row.dueDate],
      [t('fields.currency'), (row) => row.currency.toUpperCase()],
      [own('columns.net'), (row) => money(row.net, row.currency)],
      [own('columns.vat'), (row) => money(row.vat, row.currency)],
      [own('columns.gross'), (row) => money(row.gross, row.currency)],
    ],
  };
}

export async function orderList(
  scope: StaffScope,
  query: OrderQuery,
  { shared: t, own, language, money }: Writer,
): Promise<Listing<Order>> {
  const status = labels(orderStatuses, (key) => orderWords(language)(`statuses.${key}`));
  return {
    page: await listOrders(scope, query),
    columns: [
      [own('columns.number'), (row) => row.number],
      [t('fields.date'), (row) => row.createdAt.slice(0, 16).replace('T', ' ')],
      [t('fields.status'), (row) => status(row.status)],
      [t('fields.customer'), (row) => row.customerName],
      [t('fields.location'), (row) => row.locationName],
      [
        own('columns.items'),
        (row) => row.items.map(({ quantity, name }) => `${quantity} × ${name}`).join(', '),
      ],
      [t('fields.currency'), (row) => row.currency.toUpperCase()],
      [own('columns.gross'), (row) => money(row.amount, row.currency)],
      [t('fields.notes'), (row) => row.notes],
    ],
  };
}

export async function opportunityList(
  scope: StaffScope,
  query: OpportunityQuery,
  { shared: t, own, language, money }: Writer,
): Promise<Listing<Opportunity>> {
  const crm = crmWords(language);
  const stage = labels(stages, (key) => crm(`stages.${key}`));
  return {
    page: await listOpportunities(scope, query),
    columns: [
      [t('fields.name'), (row) => row.name],
      [t('fields.customer'), (row) => row.customerName ?? row.leadName],
      [t('fields.companyName'), (row) => row.companyName],
      [crm('fields.stage'), (row) => stage(row.stage)],
      [own('columns.value'), (row) => money(row.value, row.currency)],
      [t('fields.currency'), (row) => row.currency.toUpperCase()],
      [own('columns.probability'), (row) => row.probability],
      [crm('fields.expectedCloseDate'), (row) => row.expectedCloseDate],
      [crm('fields.closedDate'), (row) => row.closedDate],
      [own('columns.assignee'), (row) => row.assigneeName],
      [t('fields.tags'), (row) => row.tags.join(', ')],
      [t('fields.description'), (row) => row.description],
    ],
  };
}
