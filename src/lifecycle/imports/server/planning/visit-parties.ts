import { randomUUID } from 'node:crypto';
import type { Service } from '#catalogue/services/schemas.ts';
import { minorDigits } from '#core/money.ts';
import { fold } from '#core/text.ts';
import { choices } from '../../rules/choices.ts';
import { nameKey, nameWords } from '../../rules/names.ts';
import type { Row } from '../../rules/table.ts';
import type { Catalogue } from './catalogue.ts';
import { chooseCustomer } from './choose-customer.ts';
import type { Contact, Directory } from './directory.ts';
import type { Plan } from './plan.ts';
import type { VisitRow } from './read-visit.ts';

type Draft = VisitRow & { row: Row };
type NewService = {
  id: string;
  row: Row;
  name: string;
  category?: string;
  minutes: number;
  price: number;
  pricedAt: string;
  employeeIds: Set<string>;
};

/** Who and what a visit names. `keep` adds those who are new, once the visit is sure to come in. */
export type Named = { id: string; keep?: () => void };

export class VisitParties {
  private readonly newEmployees = new Map<string, string>();
  private readonly newServices = new Map<string, NewService>();

  constructor(
    private readonly plan: Plan,
    private readonly catalogue: Catalogue,
    private readonly customers: Directory<Contact>,
  ) {}

  /** Null for a guest. */
  customer({ row, person, start, service }: Draft): Named | null {
    const { plan, customers } = this;
    if (choices.other(person.name) === 'walkIn') return null;
    const found = chooseCustomer(
      plan,
      customers,
      row,
      person,
      `${start.date} ${start.time}, ${service}`,
    );
    if (found !== undefined) return found;
    const contact = {
      id: randomUUID(),
      name: person.name,
      email: person.emails[0] ?? null,
      phone: person.phones[0] ?? null,
    };
    const { id, ...fields } = contact;
    const work = plan.checked({ type: 'customer', id, fields });
    return {
      id,
      keep: () => {
        customers.add(contact);
        plan.bring('customers', work);
      },
    };
  }

  employee({ employee: name }: Draft, locationId: string): Named {
    const { plan } = this;
    const { employees } = this.catalogue;
    const key = nameKey(name ?? '');
    const named = employees.filter((employee) =>
      name === undefined ? employees.length === 1 : nameKey(employee.name) === key,
    );
    if (named.length === 1 && named[0]) return named[0];
    const answer = plan.ask(name === undefined ? 'employee' : `employee:${key}`, () => {
      const options = employees.map((employee) => ({ value: employee.id, label: employee.name }));
      if (name === undefined) return { text: plan.t('questions.employee'), options };
      const couldBeKnown = employees.some((employee) =>
        nameWords(employee.name).some((word) => nameWords(name).includes(word)),
      );
      return {
        text: plan.t('questions.namedEmployee', { name }),
        options: [{ value: 'new', label: plan.t('answers.newEmployee') }, ...options],
        usual: couldBeKnown ? undefined : 'new',
      };
    });
    const knownId = answer === 'new' ? this.newEmployees.get(key) : answer;
    if (knownId) return { id: knownId };
    const id = randomUUID();
    const work = plan.checked({ type: 'employee', id, employee: name ?? '', locationId });
    return {
      id,
      keep: () => {
        this.newEmployees.set(key, id);
        plan.bring('employees', work);
      },
    };
  }

  knownService({ service: name, category }: Draft): Service | undefined {
    const named = this.catalogue.named(name);
    // History keeps the category that a service had then.
    return (
      this.catalogue.find(name, category) ??
      (named.length > 1 ? this.catalogue.ask(name, category, named) : named[0])
    );
  }

  /** It takes the duration and the price of its latest visit that had one. */
  newService(
    { row, service: name, category, price = 0, start }: Draft,
    minutes: number,
    employeeId: string,
  ): Named {
    const key = `${fold(name)}\n${fold(category ?? '')}`;
    const service = this.newServices.get(key) ?? {
      id: randomUUID(),
      row,
      name,
      category,
      minutes,
      price: 0,
      pricedAt: '',
      employeeIds: new Set(),
    };
    this.catalogue.categoryId(category);
    return {
      id: service.id,
      keep: () => {
        if (price > 0 && start.date >= service.pricedAt)
          Object.assign(service, { price, minutes, pricedAt: start.date });
        service.employeeIds.add(employeeId);
        this.newServices.set(key, service);
      },
    };
  }

  /** They are for staff alone until someone has looked at them. */
  addServices(): void {
    const { plan, catalogue } = this;
    const { company, locations } = plan.setting;
    for (const {
      id,
      row,
      name,
      category,
      minutes,
      price,
      employeeIds,
    } of this.newServices.values()) {
      if (price === 0) plan.remark(row, 'noServicePrice', { name });
      const categoryId = catalogue.categoryId(category);
      catalogue.keepCategory(category);
      plan.bring('services', {
        type: 'service',
        id,
        fields: {
          name,
          categoryId,
          durationMinutes: minutes,
          prices: { basic: price || 10 ** minorDigits(company.defaultCurrency) },
          locationIds: locations.map((location) => location.id),
          employeeIds: [...employeeIds],
          adminAccessOnly: true,
        },
      });
    }
  }
}
