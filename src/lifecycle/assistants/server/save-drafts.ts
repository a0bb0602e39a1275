import { createCategory, findCategories } from '#catalogue/services/server/categories.ts';
import { createService } from '#catalogue/services/server/save-service.ts';
import { fold } from '#core/text.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { createEvent } from '#scheduling/events/server/save-event.ts';
import type { AcceptedEvents, AcceptedServices, SavedDrafts } from '../schemas.ts';

export async function saveServiceDrafts(
  scope: Scope,
  { services, ...where }: AcceptedServices,
): Promise<SavedDrafts> {
  const { defaultLanguage } = await readCompany(scope);
  const ids = [];
  for (const { category, price, description, ...fields } of services) {
    const { id } = await createService(scope, {
      ...fields,
      ...where,
      prices: { basic: price },
      categoryId: category ? await categoryNamed(scope, category) : null,
      descriptions: description ? { [defaultLanguage]: description } : {},
    });
    ids.push(id);
  }
  return { ids };
}

export async function saveEventDrafts(
  scope: Scope,
  { events, locationIds }: AcceptedEvents,
): Promise<SavedDrafts> {
  const ids = [];
  for (const { occasions, ...fields } of events) {
    const { id } = await createEvent(scope, {
      ...fields,
      locationIds,
      paymentType: fields.price > 0 ? 'paid' : 'free',
      waitingList: true,
      multiItems: occasions > 1,
      countNr: occasions,
    });
    ids.push(id);
  }
  return { ids };
}

async function categoryNamed(scope: Scope, name: string): Promise<string> {
  const known = (await findCategories(scope)).find(
    (category) => fold(category.name) === fold(name),
  );
  return (known ?? (await createCategory(scope, { name }))).id;
}
