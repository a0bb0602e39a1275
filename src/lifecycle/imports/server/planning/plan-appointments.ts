import { sql } from 'kysely';
import { termsFor } from '#catalogue/services/rules/terms.ts';
import { longestVisitMinutes } from '#catalogue/services/schemas.ts';
import { fold } from '#core/text.ts';
import { epochMinute, instantOf } from '#core/time/dates.ts';
import type { CarriedVisit } from '#scheduling/appointments/server/carry-over.ts';
import { nameKey } from '../../rules/names.ts';
import type { Row } from '../../rules/table.ts';
import type { Origin } from '../steps.ts';
import { loadCatalogue } from './catalogue.ts';
import { chooseLocation } from './choose-location.ts';
import { loadCustomers } from './directory.ts';
import { eachRow, readRows } from './each-row.ts';
import { inTurns, readAll } from './in-turns.ts';
import { Memory } from './memory.ts';
import { askDuration } from './plan-services.ts';
import type { Plan } from './plan.ts';
import { minuteAt } from './read-time.ts';
import { readVisit, type VisitRow } from './read-visit.ts';
import { type Named, VisitParties } from './visit-parties.ts';

type Draft = VisitRow & { row: Row };
type Placed = { draft: Draft; rows: Origin[]; visit: CarriedVisit; start: number; end: number };

/** A visit that is here already is never changed. */
export async function planAppointments(plan: Plan): Promise<void> {
  const drafts = await readRows(plan, (cells) => readVisit(plan, cells));
  const { ids, byLikeness } = await loadVisits(plan);
  const parties = new VisitParties(plan, await loadCatalogue(plan), await loadCustomers(plan));
  const memory = await new Memory(plan, 'appointment', (id) =>
    ids.has(id) ? { id } : undefined,
  ).load();
  const places = new Set(drafts.map(({ location }) => location)).size;
  const repeats = new Map<string, number>();
  const placed: Placed[] = [];

  await eachRow(plan, drafts, (draft) => {
    const { row, reference, person, service, employee, ...facts } = draft;
    if (reference && ids.has(reference)) {
      plan.counts.unchanged += 1;
      return;
    }
    const said = [
      reference,
      nameKey(person.name),
      fold(service),
      nameKey(employee ?? ''),
      facts.start,
      facts.status,
    ];
    memory.claim(JSON.stringify(said), row);
    // By its reference, a visit is known again after it has been moved.
    const name = JSON.stringify(said.slice(0, reference ? 3 : 5));
    repeats.set(name, (repeats.get(name) ?? 0) + 1);
    const { origin, existing, isSame } = memory.recall(row, [name, repeats.get(name)], said);
    if (existing && !isSame) throw plan.refusal('visitChanged');
    const next = existing ? undefined : placeVisit(plan, parties, draft, places, byLikeness);
    if (next) placed.push({ ...next, draft, rows: [origin] });
    else plan.counts.unchanged += 1;
  });

  parties.addServices();
  await inTurns(await joinVisits(placed), ({ draft, rows, visit }) =>
    plan.add(rows, { type: 'appointment', visit }, () => ({
      label: draft.person.name,
      detail: [
        `${draft.start.date} ${draft.start.time}`,
        ...visit.items.map((item) => item.serviceName),
        draft.employee,
      ]
        .filter(Boolean)
        .join(' · '),
    })),
  );
}

/** Undefined if the calendar has this visit already. */
function placeVisit(
  plan: Plan,
  parties: VisitParties,
  draft: Draft,
  places: number,
  byLikeness: ReadonlySet<string>,
): Pick<Placed, 'visit' | 'start' | 'end'> | undefined {
  const { company, now, table } = plan.setting;
  const { id: locationId, timeZone } = chooseLocation(plan, draft.location, places);
  const start = minuteAt(timeZone, draft.start);
  const isAhead = start > epochMinute(now);
  const status = draft.status ?? (isAhead ? 'active' : 'completed');
  const customer = parties.customer(draft);
  const employee = parties.employee(draft, locationId);
  const known = parties.knownService(draft);
  if (known && byLikeness.has(likeness(start, customer?.id, employee.id, known.id, status)))
    return undefined;

  const terms = known && termsFor(known, { employeeId: employee.id, locationId });
  const durationMinutes = draft.minutes ?? terms?.timing.durationMinutes ?? askDuration(plan);
  const service: Named = known ?? parties.newService(draft, durationMinutes, employee.id);
  // Fresha gives the sales of a visit, which are nothing until it has been paid.
  const price =
    table.format === 'fresha' && status !== 'completed' ? draft.price || undefined : draft.price;
  const visit: CarriedVisit = {
    locationId,
    customerId: customer?.id ?? null,
    guestName: customer ? null : draft.person.name,
    start: instantOf(start),
    status,
    isPaid: status === 'completed' && (draft.isPaid ?? true),
    notify: isAhead && status === 'active' && wantsReminders(plan),
    notes: draft.notes,
    cancellationReason: draft.cancellationReason,
    createdAt: draft.createdAt,
    items: [
      {
        serviceId: service.id,
        serviceName: known?.name ?? draft.service,
        employeeId: employee.id,
        durationMinutes,
        price: price ?? terms?.price ?? 0,
        priceType: terms?.priceType ?? 'basic',
        vatRate: known?.vatRate ?? company.baseVat,
      },
    ],
  };
  plan.checked({ type: 'appointment', visit });
  for (const party of [customer, employee, service]) party?.keep?.();
  return { visit, start, end: start + durationMinutes };
}

function wantsReminders(plan: Plan): boolean {
  const answer = plan.ask('reminders', () => ({
    text: plan.t('questions.reminders'),
    options: [
      { value: 'no', label: plan.t('answers.noReminders') },
      { value: 'yes', label: plan.t('answers.reminders') },
    ],
    usual: 'no',
  }));
  return answer === 'yes';
}

/** Rows of one reference that follow each other are one visit. The result is in order of time. */
async function joinVisits(placed: readonly Placed[]): Promise<Placed[]> {
  const visits: Placed[] = [];
  const open = new Map<string, Placed>();
  await inTurns(
    placed.toSorted((first, second) => first.start - second.start),
    (next) => {
      const { customerId, guestName, locationId, status, notes } = next.visit;
      const group = JSON.stringify([
        next.draft.reference ?? next.draft.row,
        customerId,
        guestName,
        locationId,
        status,
      ]);
      const before = open.get(group);
      if (
        before?.end === next.start &&
        next.end - before.start <= longestVisitMinutes &&
        before.rows.length < 10
      ) {
        before.end = next.end;
        before.rows.push(...next.rows);
        before.visit.items.push(...next.visit.items);
        if (notes && notes !== before.visit.notes)
          before.visit.notes = [before.visit.notes, notes].filter(Boolean).join('\n');
      } else {
        visits.push(next);
        open.set(group, next);
      }
    },
  );
  return visits;
}

function likeness(
  start: number,
  customerId: string | null | undefined,
  employeeId: string,
  serviceId: string,
  status: string,
): string {
  return [start, customerId ?? '', employeeId, serviceId, status === 'cancelled'].join();
}

async function loadVisits(plan: Plan): Promise<{ ids: Set<string>; byLikeness: Set<string> }> {
  const rows = await readAll(plan, ({ db }, afterId, limit) =>
    db
      .selectFrom('appointments')
      .select(['id', 'customerId', 'startsAt', 'status'])
      .select(
        sql<
          Array<[string, string, number]>
        >`(select json_agg(json_build_array(employee_id, service_id, duration_minutes) order by position)
          from appointment_items where appointment_id = appointments.id)`.as('items'),
      )
      .where('id', '>', afterId)
      .orderBy('id')
      .limit(limit)
      .execute(),
  );
  const known = { ids: new Set<string>(), byLikeness: new Set<string>() };
  await inTurns(rows, ({ id, customerId, startsAt, status, items }) => {
    known.ids.add(id);
    let start = epochMinute(startsAt);
    for (const [employeeId, serviceId, minutes] of items) {
      known.byLikeness.add(likeness(start, customerId, employeeId, serviceId, status));
      start += minutes;
    }
  });
  return known;
}
