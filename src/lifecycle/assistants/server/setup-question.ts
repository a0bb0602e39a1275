import { z } from 'zod';
import { isSame } from '#core/collections.ts';
import { currencyOf } from '#core/country-defaults.ts';
import { languages } from '#core/languages.ts';
import type { Question } from '#platform/ai/ask-model.ts';
import { type Prompt, proposedParts, type ProposedSetup, proposedSetupSchema } from '../schemas.ts';
import {
  acceptEvents,
  acceptServices,
  eventsShape,
  listRules,
  servicesShape,
} from './catalogue-questions.ts';
import type { Business } from './consult.ts';

const text = z.string();
const shape = z.object({
  settings: z.object({
    defaultCurrency: text.describe('ISO 4217.'),
    defaultLanguage: text.describe(`For customers. One of ${languages.join(', ')}.`),
    baseVat: z.number().nullable().describe('Percent. Null unless the text states it.'),
  }),
  company: z.object({
    description: text.describe('One or two plain sentences for customers.'),
    email: text,
    phone: text,
    website: text,
  }),
  location: z.object({
    country: text.describe('ISO 3166 alpha-2.'),
    city: text,
    address: text.describe('Street and number.'),
    zip: text,
    timeZone: text.describe('IANA.'),
    openingHours: z.array(
      z.object({
        weekday: z.number().describe('1 is Monday and 7 is Sunday.'),
        start: text.describe('HH:mm'),
        end: text.describe('HH:mm, up to 24:00.'),
      }),
    ),
  }),
  billing: z
    .object({
      companyName: text,
      taxNumber: text,
      zip: text,
      city: text,
      address: text,
      bankAccount: text,
    })
    .describe('The legal entity and its registered address.'),
  ...servicesShape.shape,
  ...eventsShape.shape,
});

export function setupQuestion(
  { prompt }: Prompt,
  business: Business,
): Question<z.infer<typeof shape>, ProposedSetup> {
  return {
    instructions: `Fill in the business's first settings from its owner's words. Leave empty whatever they do not say: never guess an address, a contact, opening hours or a tax number. The country, zone, currency and language may be inferred from the city.\nFor services and events: ${listRules}`,
    prompt,
    shape,
    accept(answer) {
      const settings = usable(proposedParts.settings, answer.settings);
      const location = usable(proposedParts.location, answer.location);
      const currency = settings.defaultCurrency ?? currencyOf(String(location.country));
      const pricedIn = typeof currency === 'string' ? currency : business.defaultCurrency;
      return proposedSetupSchema.parse({
        settings: { ...settings, defaultCurrency: currency },
        location,
        company: usable(proposedParts.company, answer.company),
        billing: usable(proposedParts.billing, answer.billing),
        ...acceptServices(answer, pricedIn),
        ...acceptEvents(answer, pricedIn),
      });
    },
  };
}

/** A field that its form would refuse is left out, since the owner's own typing may be at fault. The wizard then asks for it. */
function usable(
  { shape: fields }: { shape: Record<string, z.ZodType> },
  answer: Record<string, unknown>,
): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields)
      .map(([name, schema]) => [name, schema.safeParse(answer[name]).data] as const)
      .filter(([, value]) => value !== undefined && value !== null && !isSame(value, [])),
  );
}
