import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Service } from '#catalogue/services/schemas.ts';
import { findCategories } from '#catalogue/services/server/categories.ts';
import { findServices } from '#catalogue/services/server/read-services.ts';
import { groupBy } from '#core/collections.ts';
import { fold } from '#core/text.ts';
import type { Work } from '../steps.ts';
import type { Plan } from './plan.ts';

export type Colleague = { id: string; name: string; isBookable: boolean };

/** The company's services and their categories, as a file names them. */
export class Catalogue {
  readonly byId: ReadonlyMap<string, Service>;
  private readonly byName: ReadonlyMap<string, Service[]>;
  private readonly planned = new Map<string, { id: string; work: Work }>();

  constructor(
    private readonly plan: Plan,
    services: readonly Service[],
    private readonly categoryIds: Map<string, string>,
    readonly employees: readonly Colleague[],
  ) {
    this.byId = new Map(services.map((service) => [service.id, service]));
    this.byName = groupBy(services, ({ name }) => fold(name));
  }

  named(name: string): Service[] {
    return this.byName.get(fold(name)) ?? [];
  }

  /** One name can stand in several categories, as a cut does for women and for men. */
  find(name: string, category: string | undefined): Service | undefined {
    const named = this.named(name);
    const within = named.filter(
      ({ categoryName }) => fold(categoryName ?? '') === fold(category ?? ''),
    );
    const fitting =
      within.length > 0 ? within : named.filter(({ categoryName }) => !category || !categoryName);
    return fitting.length > 1 ? this.ask(name, category, fitting) : fitting[0];
  }

  ask(name: string, category: string | undefined, among: readonly Service[]): Service | undefined {
    const { plan } = this;
    const answer = plan.ask(`service:${[name, category].filter(Boolean).join(':')}`, () => ({
      text: plan.t('questions.service', { name }),
      options: [
        ...among.map((service) => ({
          value: service.id,
          label: [
            service.name,
            service.categoryName,
            plan.t('minutes', { minutes: service.durationMinutes }),
          ]
            .filter(Boolean)
            .join(' · '),
        })),
        { value: 'new', label: plan.t('answers.newService') },
      ],
    }));
    return this.byId.get(answer);
  }

  /** The id that a category has, or will have once `keepCategory` is called. */
  categoryId(name: string | undefined): string | undefined {
    if (name === undefined) return undefined;
    const id = this.categoryIds.get(fold(name)) ?? this.planned.get(fold(name))?.id ?? randomUUID();
    if (!this.categoryIds.has(fold(name)))
      this.planned.set(fold(name), {
        id,
        work: this.plan.checked({ type: 'serviceCategory', id, category: name }),
      });
    return id;
  }

  /** Only for a row that does come in. */
  keepCategory(name: string | undefined): void {
    const planned = this.planned.get(fold(name ?? ''));
    if (!planned) return;
    this.plan.bring('categories', planned.work);
    this.categoryIds.set(fold(name ?? ''), planned.id);
    this.planned.delete(fold(name ?? ''));
  }
}

export function loadCatalogue(plan: Plan): Promise<Catalogue> {
  return plan.setting.read(async (scope) => {
    const categories = await findCategories(scope);
    const employees = await scope.db
      .selectFrom('employees')
      .select(['id', 'name', sql<boolean>`active and show_in_calendar`.as('isBookable')])
      .where('archivedAt', 'is', null)
      .orderBy('name')
      .execute();
    return new Catalogue(
      plan,
      await findServices(scope),
      new Map(categories.map(({ id, name }) => [fold(name), id])),
      employees,
    );
  });
}
