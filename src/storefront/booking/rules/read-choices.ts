import type { PriceType } from '#catalogue/services/schemas.ts';
import type { PublicCompany, PublicLocation, PublicService } from '../schemas.ts';

export const anyone = 'anyone';

export type Item = { service: PublicService; priceType?: PriceType };
type Person = PublicCompany['employees'][number];

export type Choices = {
  location?: PublicLocation;
  /** Those of the location. */
  services: PublicService[];
  items: Item[];
  /** Those who give every chosen service. */
  people: Person[];
  hasChoiceOfPerson: boolean;
  person?: Person;
  occasions: number;
  starts: string[];
};

export function hasOnlyClasses({ services, hasEvents }: PublicCompany): boolean {
  return hasEvents && services.length === 0;
}

/** What the address says has been chosen. Whatever is not on offer counts as not chosen. */
export function readChoices(company: PublicCompany, chosen: URLSearchParams): Choices {
  const listed = (name: string): string[] => chosen.get(name)?.split(',') ?? [];
  const { locations, employees } = company;
  const location =
    locations.length === 1
      ? locations[0]
      : locations.find(({ id }) => id === chosen.get('location'));
  const services = company.services.filter(({ terms }) =>
    terms.some(({ locationId }) => locationId === location?.id),
  );
  const wanted = listed('service').flatMap((serviceId, index) =>
    services
      .filter(
        ({ id, bookable }) => id === serviceId && bookable && location?.access !== 'staffOnly',
      )
      .map((service) => ({
        service,
        priceType: service.priceTypes.find((type) => type === listed('type')[index]),
      })),
  );
  // A service of several occasions is booked by itself.
  const course = wanted.find(({ service }) => service.occasions > 1);
  const items = course ? [course] : wanted;
  const gives =
    ({ id }: Person) =>
    ({ service }: Item): boolean =>
      service.terms.some((row) => row.employeeId === id && row.locationId === location?.id);
  const people = employees.filter((employee) => items.every(gives(employee)));
  const hasChoiceOfPerson =
    employees.filter((employee) => items.some(gives(employee))).length !== 1;
  const occasions = course?.service.occasions ?? 1;
  return {
    location,
    services,
    items,
    people,
    hasChoiceOfPerson,
    person: people.find(({ id }) => !hasChoiceOfPerson || id === chosen.get('person')),
    occasions,
    starts: listed('time')
      .filter((time) => /^\d{4}-\d\d-\d\dT\d\d:\d\d/.test(time) && Date.parse(time) > 0)
      .slice(0, occasions),
  };
}

/** The part of the address that holds these items. */
export function writeItems(items: readonly Item[]): Record<string, string | null> {
  const types = items.map(({ priceType }) => priceType ?? '');
  return {
    service: items.map(({ service }) => service.id).join() || null,
    type: types.some(Boolean) ? types.join() : null,
  };
}
