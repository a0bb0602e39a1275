import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { messages } from '../messages/en.ts';
import { type Starter, type StarterQuery, type Trade, trades } from '../schemas.ts';
import { wordsIn } from './words.ts';

type Item = keyof typeof messages.starters;

const services: Record<Trade, Array<[name: Item, minutes: number]>> = {
  hair: [
    ['womensCut', 60],
    ['mensCut', 30],
    ['blowDry', 45],
    ['colour', 90],
    ['highlights', 120],
  ],
  barber: [
    ['haircut', 30],
    ['beardTrim', 20],
    ['cutAndBeard', 50],
    ['shave', 30],
  ],
  beauty: [
    ['facial', 60],
    ['brows', 30],
    ['lashLift', 60],
    ['waxing', 30],
  ],
  nails: [
    ['manicure', 45],
    ['gelPolish', 60],
    ['extensions', 120],
    ['pedicure', 60],
  ],
  massage: [
    ['backMassage', 30],
    ['swedish', 60],
    ['deepTissue', 60],
    ['hotStone', 90],
  ],
  physio: [
    ['assessment', 60],
    ['physiotherapy', 45],
    ['manualTherapy', 45],
  ],
  yoga: [['privateLesson', 60]],
};

const events: Partial<
  Record<Trade, Array<[name: Item, minutes: number, places: number, occasions: number]>>
> = {
  physio: [['backClass', 60, 8, 1]],
  yoga: [
    ['hatha', 75, 14, 1],
    ['pilates', 60, 10, 1],
    ['beginners', 75, 12, 6],
  ],
};

/** They have no prices: a guessed one would go onto the booking page unnoticed. */
export async function listStarters(
  scope: Scope,
  { language }: StarterQuery,
): Promise<{ data: Starter[] }> {
  const t = wordsIn(language ?? (await readCompany(scope)).defaultLanguage);
  const draft = (item: Item, durationMinutes: number): Starter['services'][number] => ({
    name: t(`starters.${item}`),
    durationMinutes,
    price: null,
  });
  const data = trades.map((trade) => ({
    trade,
    services: services[trade].map(([item, minutes]) => draft(item, minutes)),
    events: (events[trade] ?? []).map(([item, minutes, maxCustomer, occasions]) => ({
      ...draft(item, minutes),
      maxCustomer,
      occasions,
    })),
  }));
  return { data };
}
