import { z } from 'zod';
import { minorDigits } from '#core/money.ts';
import type { Question } from '#platform/ai/ask-model.ts';
import {
  mostDrafts,
  type Prompt,
  type ProposedEvents,
  proposedEventsSchema,
  type ProposedServices,
  proposedServicesSchema,
} from '../schemas.ts';
import type { Business } from './consult.ts';

const durationMinutes = z
  .number()
  .describe('Whole minutes, 1 to 720. If not given, what is usual.');
const description = z.string().describe('One or two plain sentences for customers, or empty.');

export const servicesShape = z.object({
  services: z
    .array(
      z.object({
        name: z.string(),
        category: z.string().describe('The heading that it stands under, or empty.'),
        durationMinutes,
        price: z
          .number()
          .nullable()
          .describe('As customers pay it, such as 12.5. Null if not given.'),
        description,
      }),
    )
    .describe('What one customer books a time for.'),
});

export const eventsShape = z.object({
  events: z
    .array(
      z.object({
        name: z.string(),
        durationMinutes,
        price: z
          .number()
          .nullable()
          .describe('For one person and all occasions. 0 if free, null if not given.'),
        maxCustomer: z.number().describe('The most participants. 0 if not given.'),
        occasions: z
          .number()
          .describe('1, or the number of dates in a course that is joined whole.'),
        description,
      }),
    )
    .describe('Classes, courses and workshops for a group.'),
});

export const listRules = `Keep the language and the names that the text uses. Make one entry for each priced variant, at most ${mostDrafts}. Never invent a price. If the text only describes the business, propose the few entries that are usual for it. If it has nothing to do with this, answer with an empty list.`;

export function servicesQuestion(
  { prompt }: Prompt,
  { defaultCurrency }: Business,
): Question<z.infer<typeof servicesShape>, ProposedServices> {
  return {
    instructions: `Turn the description or price list into services. Prices are in ${defaultCurrency.toUpperCase()}. ${listRules}`,
    prompt,
    shape: servicesShape,
    accept: (answer) => acceptServices(answer, defaultCurrency),
  };
}

export function eventsQuestion(
  { prompt }: Prompt,
  { defaultCurrency }: Business,
): Question<z.infer<typeof eventsShape>, ProposedEvents> {
  return {
    instructions: `Turn the description or timetable into group events, each kind once. Prices are in ${defaultCurrency.toUpperCase()}. ${listRules}`,
    prompt,
    shape: eventsShape,
    accept: (answer) => acceptEvents(answer, defaultCurrency),
  };
}

export function acceptServices(
  { services }: z.infer<typeof servicesShape>,
  currency: string,
): ProposedServices {
  // A service cannot be free, so 0 is a price that is still to be given.
  return proposedServicesSchema.parse({
    services: services.map((draft) => ({
      ...draft,
      price: minorUnits(draft.price || null, currency),
    })),
  });
}

export function acceptEvents(
  { events }: z.infer<typeof eventsShape>,
  currency: string,
): ProposedEvents {
  return proposedEventsSchema.parse({
    events: events.map((draft) => ({ ...draft, price: minorUnits(draft.price, currency) })),
  });
}

function minorUnits(price: number | null, currency: string): number | null {
  return price === null ? null : Math.round(price * 10 ** minorDigits(currency));
}
