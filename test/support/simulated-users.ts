// What the users of the simulation do, and how their work is looked for afterwards.
import { addDays, instantOf, wallTimeOf } from '#core/time/dates.ts';
import { wallToMinute } from '#core/time/zones.ts';
import { buyer } from './invoices.ts';
import { billing, place } from './samples.ts';

const price = 100_000;
const days = 300;

export async function furnish(salon) {
  const { call, locationId, customer } = salon;
  await call('PATCH /company', { stockManagementLevel: 'basic' });
  await call('PUT /company/billing', billing);
  await call(`PATCH /customers/${customer.id}`, { email: 'regular@example.test' });
  await call('POST /cash-registers/open', { locationId, openingBalance: 0 });
  const product = await call('POST /products', { name: 'Wax', unit: 'pc', price });
  // Shared, so that two users often go for the same one.
  return {
    ...salon,
    productId: product.id,
    firstDay: addDays(new Date().toISOString().slice(0, 10), 2),
    visits: [],
    sales: [],
  };
}

/** Returns a function that does one thing, marked with `mark`. */
export function actionsOf(salon, chance, send) {
  const { locationId, productId, visits, sales } = salon;
  const below = (limit) =>
    chance.pick(Array.from({ length: Math.floor(limit) }, (_, index) => index));
  const recent = (list) => list.at(-1 - below(Math.min(list.length, 8)));
  const someTime = () => {
    // Early on there are few days, so that times are fought over.
    const date = addDays(salon.firstDay, below(Math.min(days, 2 + visits.length / 8)));
    return instantOf(wallToMinute(place.timeZone, date, wallTimeOf(540 + below(15) * 30)));
  };

  const actions = {
    async booking(mark) {
      const items = [
        { serviceId: salon.service.id, employeeId: below(2) ? salon.employee.id : salon.ownerId },
      ];
      const answer = await send(
        'POST /appointments',
        {
          locationId,
          customerId: salon.customer.id,
          start: someTime(),
          items,
          notes: mark,
          notify: below(4) === 0,
        },
        mark,
      );
      if (answer.status === 201) visits.push(answer.body.id);
      return answer;
    },
    move: () => send(`PATCH /appointments/${recent(visits)}`, { start: someTime() }),
    cancellation: () => send(`POST /appointments/${chance.pick(visits)}/cancel`, {}),
    async sale(mark) {
      const quantity = 1 + below(3);
      const appointmentId = visits.length > 0 && below(3) === 0 ? recent(visits) : undefined;
      const items = [
        { productId, quantity },
        ...(appointmentId ? [{ serviceId: salon.service.id }] : []),
      ];
      const payments = [
        {
          method: below(2) ? 'cash' : 'card',
          amount: quantity * price + (appointmentId ? 500_000 : 0),
        },
      ];
      const answer = await send(
        'POST /sales',
        {
          locationId,
          appointmentId,
          items,
          payments,
          description: mark,
          invoice: below(4) === 0 ? { buyer } : null,
        },
        mark,
      );
      if (answer.status === 201) sales.push(answer.body.id);
      return answer;
    },
    storno: (mark) =>
      send(
        `POST /transactions/${recent(sales)}/storno`,
        { reason: mark, stornoInvoice: true },
        mark,
      ),
    stock(mark) {
      const way = below(4)
        ? { type: 'in', toLocationId: locationId }
        : { type: 'out', fromLocationId: locationId };
      return send(
        'POST /stock/movements',
        { ...way, productId, quantity: 1 + below(6), notes: mark },
        mark,
      );
    },
  };

  return async (mark) => {
    const possible = [
      'booking',
      'booking',
      'sale',
      'sale',
      'stock',
      ...(visits.length > 0 ? ['move', 'move', 'cancellation'] : []),
      ...(sales.length > 0 ? ['storno'] : []),
    ];
    const kind = possible[below(possible.length)];
    const { status, body } = await actions[kind](mark);
    return {
      kind,
      mark,
      id: body.id,
      version: body.version,
      start: body.start,
      outcome: status < 300 ? 'done' : body.code,
    };
  };
}

/** Whatever was acknowledged is there once, and nothing else is. */
export async function auditOf({ call, locationId, firstDay }, acknowledged) {
  async function all(route) {
    const rows = [];
    for (let page = 1; rows.length === (page - 1) * 200; page += 1)
      rows.push(...(await call(`${route}&rowsPerPage=200&page=${page}`)).data);
    return rows;
  }
  const visits = new Map();
  for (let day = 0; day < days; day += 60) {
    const range = `from=${addDays(firstDay, day)}&to=${addDays(firstDay, day + 59)}`;
    for (const visit of (
      await call(`GET /appointments?locationId=${locationId}&${range}&includeCancelled=true`)
    ).data)
      visits.set(visit.id, visit);
  }
  const books = await all('GET /transactions?includeUndone=true');
  const stored = {
    booking: [...visits.values()].map(({ notes }) => notes),
    sale: books.filter(({ role }) => role === 'original').map(({ description }) => description),
    storno: books.filter(({ role }) => role === 'storno').map(({ description }) => description),
    stock: (await all('GET /stock/movements?'))
      .filter(({ type }) => type === 'in' || type === 'out')
      .map(({ notes }) => notes),
  };

  const faults = [];
  for (const [kind, marks] of Object.entries(stored)) {
    const left = new Set(
      acknowledged.filter((record) => record.kind === kind).map(({ mark }) => mark),
    );
    for (const mark of marks)
      if (!left.delete(mark)) faults.push(`The ${kind} ${mark} is there twice, or was refused.`);
    for (const mark of left) faults.push(`The ${kind} ${String(mark)} is lost.`);
  }
  for (const { kind, id, mark, version, start } of acknowledged) {
    const visit = visits.get(id);
    const isLost =
      (kind === 'cancellation' && visit?.status !== 'cancelled') ||
      (kind === 'move' &&
        !(visit?.version > version || (visit?.version === version && visit.start === start)));
    if (isLost) faults.push(`The ${kind} ${mark} is lost.`);
  }
  return faults;
}
