import { depositHeld, type Visit } from '#commerce/finance/server/balances.ts';
import { formatMoney } from '#core/money.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { paymentsFor, refundedOf } from './read-payments.ts';
import { translator } from './tell-people.ts';

/** A line for a booking's messages: what is held for its dates, or was prepaid online. With neither it is empty. */
export async function paidAheadOn(
  scope: Scope,
  visits: readonly Visit[],
  currency: string,
): Promise<(language: string) => string> {
  const paid = { deposit: 0, prepayment: 0 };
  for (const visit of visits) {
    const { participantId } = visit;
    paid.deposit += await depositHeld(scope, visit);
    for (const payment of participantId ? await paymentsFor(scope, { participantId }) : [])
      if (payment.kind === 'prepayment' && payment.status === 'paid')
        paid.prepayment += payment.amount - (await refundedOf(scope, payment.id));
  }
  return (language) =>
    (['deposit', 'prepayment'] as const)
      .filter((kind) => paid[kind] > 0)
      .map((kind) =>
        translator(language)(`paidAhead.${kind}`, {
          amount: formatMoney(paid[kind], currency, language),
        }),
      )
      .join('\n');
}
