import { z } from 'zod';
import { type OwnPayment, ownPaymentSchema } from '#commerce/payments/schemas.ts';
import { openCheckout, syncCheckout } from '#commerce/payments/server/checkout.ts';
import {
  readPayment,
  type StoredPayment,
  toOwnPayment,
} from '#commerce/payments/server/read-payments.ts';
import { askStripe } from '#commerce/payments/server/stripe.ts';
import { abandonPayment } from '#commerce/payments/server/sweep.ts';
import { openOperation } from '#platform/operations/operation.ts';
import { guest, inCompany } from '#platform/operations/scope.ts';
import { openSignedId } from '#platform/operations/signed-link.ts';
import type { Runtime } from '#platform/runtime.ts';
import { byTokenSchema } from '#storefront/booking/schemas.ts';
import {
  requirePublicCompany,
  publicOperation,
} from '#storefront/booking/server/public-operation.ts';
import { depositQuerySchema, depositQuoteSchema } from '../schemas.ts';
import { quoteDeposit } from './quote-deposit.ts';

const limit = { hits: 120, minutes: 10 };

// These call Stripe, so they open their own transactions around it.
export const checkoutRouter = {
  deposit: publicOperation({
    method: 'POST',
    path: '/public/{slug}/deposit-quotes',
    summary: 'The deposit that a booking would ask for',
    limit,
    input: depositQuerySchema,
    output: depositQuoteSchema,
    run: quoteDeposit,
  }),
  open: openOperation({
    method: 'POST',
    path: '/public/{slug}/payments/{token}/checkout',
    summary: 'The address of the Stripe page on which to pay',
    limit,
    input: byTokenSchema,
    output: z.object({ url: z.string() }),
    async run({ runtime }, input) {
      const { companyId, id } = await openToken(runtime, input);
      return { url: await openCheckout(runtime, companyId, id) };
    },
  }),
  check: openOperation({
    method: 'POST',
    path: '/public/{slug}/payments/{token}/check',
    summary: 'How a payment stands, after asking Stripe if it is still awaited',
    limit,
    input: byTokenSchema,
    output: ownPaymentSchema,
    async run({ runtime }, input) {
      const payment = await openToken(runtime, input);
      const isWaiting = payment.status === 'waiting';
      if (isWaiting && new Date(payment.holdUntil) <= runtime.clock())
        await abandonPayment(runtime, payment);
      else if (isWaiting) await askStripe(runtime, () => syncCheckout(runtime, payment));
      return show(runtime, payment);
    },
  }),
  abandon: openOperation({
    method: 'POST',
    path: '/public/{slug}/payments/{token}/abandon',
    summary: 'Give up paying, and free what was held',
    limit,
    input: byTokenSchema,
    output: ownPaymentSchema,
    async run({ runtime }, input) {
      const payment = await openToken(runtime, input);
      if (payment.status === 'waiting') await abandonPayment(runtime, payment);
      return show(runtime, payment);
    },
  }),
};

async function openToken(
  runtime: Runtime,
  { slug, token }: { slug: string; token: string },
): Promise<StoredPayment> {
  const company = await requirePublicCompany(runtime, slug);
  return inCompany(runtime, company.id, guest, (scope) =>
    readPayment(scope, openSignedId(scope, 'pay', token)),
  );
}

function show(runtime: Runtime, { companyId, id }: StoredPayment): Promise<OwnPayment> {
  return inCompany(runtime, companyId, guest, async (scope) =>
    toOwnPayment(scope, await readPayment(scope, id)),
  );
}
