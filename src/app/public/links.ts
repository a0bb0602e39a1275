import type { messages } from '#storefront/booking/messages/en.ts';
import { hasOnlyClasses } from '#storefront/booking/rules/read-choices.ts';
import type { PublicCompany } from '#storefront/booking/schemas.ts';

type Link = {
  section: string;
  label: keyof typeof messages.nav;
  isShown: (company: PublicCompany) => boolean;
};

/** The section that the bare address shows. */
export function homeOf(company: PublicCompany): string {
  return hasOnlyClasses(company) ? 'events' : '';
}

/** The links in the header, in order. */
export const links: Link[] = [
  { section: '', label: 'book', isShown: (company) => !hasOnlyClasses(company) },
  { section: 'events', label: 'events', isShown: (company) => company.hasEvents },
  { section: 'shop', label: 'shop', isShown: (company) => company.hasShop },
  { section: 'reviews', label: 'reviews', isShown: (company) => company.showRanking },
  { section: 'account', label: 'account', isShown: () => true },
];
