import { z } from 'zod';
import { parseMoney } from '#core/money.ts';
import { countrySchema, emailSchema, percentSchema } from '#core/schemas.ts';

export function wholeSetting(least: number, most: number): z.ZodCoercedNumber {
  const rule = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number(rule).int(rule).min(least, rule).max(most, rule);
}

/** Euros a month, read into cents. Stripe takes no less than 50. */
function price(cents: number): z.ZodDefault<z.ZodType<number, string>> {
  const rule = 'must be an amount of euros from 0.50, such as 19 or 9.99';
  const schema: z.ZodType<number, string> = z
    .string()
    .regex(/^\d{1,4}(\.\d{1,2})?$/, rule)
    .transform((text) => parseMoney(text, 'eur') ?? 0)
    .refine((amount) => amount >= 50, rule);
  return schema.default(cents);
}

function checkedBy(schema: z.ZodType, rule: string): z.ZodString {
  return z.string().refine((text) => schema.safeParse(text).success, rule);
}

const vatRule = 'must be a percentage from 0 to 100';

/** Who stands on subscription invoices as the seller. */
export const operatorSettings = [
  'DAYBOOK_OPERATOR_NAME',
  'DAYBOOK_OPERATOR_ADDRESS',
  'DAYBOOK_OPERATOR_ZIP',
  'DAYBOOK_OPERATOR_CITY',
  'DAYBOOK_OPERATOR_COUNTRY',
  'DAYBOOK_OPERATOR_TAX_NUMBER',
  'DAYBOOK_OPERATOR_EMAIL',
] as const;

export const billingSettings = {
  DAYBOOK_BILLING: z.enum(['off', 'on'], 'must be off or on').default('off'),
  DAYBOOK_PRICE_BASE: price(1900),
  DAYBOOK_PRICE_LOCATION: price(900),
  DAYBOOK_PRICE_AI: price(900),
  DAYBOOK_PRICE_EMAIL: price(999),
  DAYBOOK_PRICE_DISCOUNTS: z
    .string()
    .regex(/^(1|3|6|12)=\d{1,2}(, ?(1|3|6|12)=\d{1,2})*$/, 'must look like 3=5,6=10,12=20')
    .optional(),
  DAYBOOK_MONTHLY_EMAILS: wholeSetting(1, 1_000_000).default(2000),
  DAYBOOK_OPERATOR_NAME: z.string().optional(),
  DAYBOOK_OPERATOR_ADDRESS: z.string().optional(),
  DAYBOOK_OPERATOR_ZIP: z.string().optional(),
  DAYBOOK_OPERATOR_CITY: z.string().optional(),
  DAYBOOK_OPERATOR_COUNTRY: checkedBy(countrySchema, 'must be a country code, such as DE')
    .toUpperCase()
    .optional(),
  DAYBOOK_OPERATOR_TAX_NUMBER: z.string().optional(),
  DAYBOOK_OPERATOR_EMAIL: checkedBy(emailSchema, 'must be an email address').optional(),
  DAYBOOK_OPERATOR_VAT: z.coerce
    .number(vatRule)
    .refine((rate) => percentSchema.safeParse(rate).success, vatRule)
    .default(0),
};
