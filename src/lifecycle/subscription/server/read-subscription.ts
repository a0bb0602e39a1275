import { AppError } from '#core/errors.ts';
import type { ListQuery, Page } from '#core/schemas.ts';
import { readBalance } from '#messaging/sms/server/ledger.ts';
import { readSmsSettings } from '#messaging/sms/server/sms-settings.ts';
import { readCompanyBilling } from '#organisation/company/server/sellers.ts';
import {
  allowedLocations,
  coveredUntil,
  type Holdings,
  quantityOn,
  remaining,
  remainingEmails,
  stateOf,
  statusOfPeriod,
} from '#organisation/entitlements/rules/holdings.ts';
import type { Plan, PlanState } from '#organisation/entitlements/schemas.ts';
import {
  countActiveLocations,
  isBilled,
  periodColumns,
  readHoldings,
} from '#organisation/entitlements/server/periods.ts';
import { paginate } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { type Position, priceOrder } from '../rules/price-order.ts';
import type { HistoryEntry, Order, Quote, Subscription } from '../schemas.ts';
import { pricesOf, sellerOf } from './operator.ts';
import { findOpenPurchase } from './purchases.ts';

const endless: PlanState = { status: 'active', active: true, endDate: null, daysLeft: 0 };

async function readPosition(scope: Scope): Promise<Position> {
  return {
    ...(await readHoldings(scope)),
    prices: pricesOf(scope.settings),
    locationsUsed: await countActiveLocations(scope),
  };
}

export async function readSubscription(scope: Scope): Promise<Subscription> {
  const position = await readPosition(scope);
  const open = await findOpenPurchase(scope);
  const billed = isBilled(scope);
  function state(plan: Plan): PlanState {
    if (!billed) return endless;
    const held = stateOf(position, plan);
    const isOrdered = open?.lines.some((line) => line.plan === plan);
    return isOrdered && !held.active ? { ...held, status: 'pending' } : held;
  }
  const [base, ai] = [state('base'), state('ai')];
  const { offersPrepaid } = await readSmsSettings(scope);
  return {
    ...base,
    billing: scope.settings.DAYBOOK_BILLING,
    isActive: base.active,
    isTrial: billed && remaining(position, 'base')[0]?.source === 'trial',
    isActiveAi: ai.active,
    aiDaysLeft: ai.daysLeft,
    locationsUsed: position.locationsUsed,
    locationsAllowed: billed ? allowedLocations(position) : null,
    locationSubscription: state('location'),
    aiSubscription: ai,
    emailSubscription: {
      ...state('email'),
      remainingEmails: billed ? remainingEmails(position) : null,
    },
    futureSubscription: billed ? futureOf(position) : null,
    pendingPurchase: open ?? null,
    plans: position.prices,
    canPay: sellerOf(scope.settings) !== null,
    hasBillingData: (await readCompanyBilling(scope)).billing !== null,
    smsBalance: offersPrepaid ? (await readBalance(scope)).balance : null,
  };
}

/** The next period that has not begun. */
function futureOf(holdings: Holdings): Subscription['futureSubscription'] {
  const next = remaining(holdings, 'base').find(({ startsOn }) => startsOn > holdings.today);
  if (!next) return null;
  return {
    startDate: next.startsOn,
    endDate: next.endsOn,
    locations: 1 + quantityOn(holdings, 'location', next.startsOn),
    ai: coveredUntil(holdings, 'ai', next.startsOn) >= next.endsOn,
  };
}

export async function listHistory(
  scope: Scope,
  query: Pick<ListQuery, 'page' | 'rowsPerPage'>,
): Promise<Page<HistoryEntry>> {
  const { today } = await readHoldings(scope);
  const { data, totalCount } = await paginate(
    scope.db
      .selectFrom('subscriptionPeriods')
      .select(periodColumns)
      .orderBy('startsOn', 'desc')
      .orderBy('position'),
    query,
  );
  return {
    data: data.map((period) => ({ ...period, status: statusOfPeriod(period, today) })),
    totalCount,
  };
}

export async function quoteOrder(scope: Scope, order: Order): Promise<Quote> {
  if (!sellerOf(scope.settings)) throw new AppError('PURCHASE_REFUSED');
  if (order.kind === 'sms' && !(await readSmsSettings(scope)).offersPrepaid)
    throw new AppError('PURCHASE_REFUSED', { reason: 'noSms' });
  return priceOrder(await readPosition(scope), order);
}
