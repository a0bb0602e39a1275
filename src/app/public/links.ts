import type { messages } from '#storefront/booking/messages/en.ts';
import type { PublicCompany } from '#storefront/booking/schemas.ts';

type Link = {
  section: string;
  label: keyof typeof messages.nav;
  isShown: (company: PublicCompany) => boolean;
};

/** The links in the header, in order. */
export const links: Link[] = [
  { section: '', label: 'book', isShown: () => true },
  { section: 'events', label: 'events', isShown: (company) => company.hasEvents },
  { section: 'shop', label: 'shop', isShown: (company) => company.hasShop },
  { section: 'reviews', label: 'reviews', isShown: (company) => company.showRanking },
  { section: 'account', label: 'account', isShown: () => true },
];
