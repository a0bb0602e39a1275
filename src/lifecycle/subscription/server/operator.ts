import type { SellerParty } from '#commerce/invoices/schemas.ts';
import type { Settings } from '#platform/settings.ts';
import { createTranslator } from '#platform/translate.ts';
import { subscriptionMessages } from '../messages/all.ts';
import type { PriceList } from '../schemas.ts';

export const wordsIn = createTranslator(subscriptionMessages);

export function pricesOf(settings: Settings): PriceList {
  return {
    monthly: {
      base: settings.DAYBOOK_PRICE_BASE,
      location: settings.DAYBOOK_PRICE_LOCATION,
      ai: settings.DAYBOOK_PRICE_AI,
      email: settings.DAYBOOK_PRICE_EMAIL,
    },
    discounts: (settings.DAYBOOK_PRICE_DISCOUNTS?.split(',') ?? []).map((entry) => {
      const [months = 0, percent = 0] = entry.split('=').map(Number);
      return { months, percent };
    }),
    monthlyEmails: settings.DAYBOOK_MONTHLY_EMAILS,
  };
}

export function stripeKeyOf(settings: Settings): string | undefined {
  return settings.DAYBOOK_BILLING_STRIPE_KEY ?? settings.DAYBOOK_STRIPE_SECRET_KEY;
}

/** Null unless companies can buy online. */
export function sellerOf(settings: Settings): SellerParty | null {
  const {
    DAYBOOK_OPERATOR_NAME: name,
    DAYBOOK_OPERATOR_ADDRESS: address = '',
    DAYBOOK_OPERATOR_ZIP: zip = '',
    DAYBOOK_OPERATOR_CITY: city = '',
    DAYBOOK_OPERATOR_COUNTRY: country = '',
    DAYBOOK_OPERATOR_TAX_NUMBER: taxNumber = null,
    DAYBOOK_OPERATOR_EMAIL: email = null,
  } = settings;
  if (settings.DAYBOOK_BILLING === 'off' || !name || !stripeKeyOf(settings)) return null;
  return {
    name,
    address,
    zip,
    city,
    country,
    taxNumber,
    email,
    vatNumber: null,
    bankAccount: null,
  };
}
