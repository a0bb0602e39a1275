import type { StaffScope } from '#platform/operations/scope.ts';
import { addComment } from '#relations/customers/server/comments.ts';
import { addRating } from '#relations/customers/server/ratings.ts';
import { updateCustomer } from '#relations/customers/server/save-customer.ts';
import type { DemoSalon } from './seed-people.ts';

const alerts = [
  'Allergic to PPD: patch test before any colour',
  'Latex allergy',
  'Uses a wheelchair: ground-floor chair',
];
const billing = {
  companyName: 'Tulipán Studio Kft.',
  taxNumber: '12892312-2-42',
  address: 'Tulipán utca 3.',
  zip: '1022',
  city: 'Budapest',
  country: 'HU',
};

export async function seedCustomerRecords(scope: StaffScope, salon: DemoSalon): Promise<void> {
  for (const [index, { id, isMan }] of salon.customers.entries()) {
    if (index % 4 !== 0) continue;
    await updateCustomer(scope, {
      id,
      gender: isMan ? 'male' : 'female',
      alert: index % 12 === 0 ? alerts[(index / 12) % alerts.length] : null,
      emailConsent: index % 7 !== 6,
      smsConsent: index % 8 === 0,
      billing: index % 20 === 0 ? billing : undefined,
    });
    if (index % 8 !== 0) continue;
    const comment = await addComment(scope, {
      id,
      text: 'Likes the same time every month. Offer to rebook at the desk.',
      private: false,
    });
    await addComment(scope, {
      id,
      parentId: comment.id,
      text: 'Mornings suit best.',
      private: false,
    });
    await addRating(scope, { id, stars: index % 16 === 0 ? 5 : 4, comment: 'Always on time.' });
  }
}
