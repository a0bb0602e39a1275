// A company that has been busy for two years. docs/performance.md describes its shape.
import { createRouterClient } from '@orpc/server';
import { sql } from 'kysely';
import { router } from '#app/server/router.ts';
import { addDays, datesBetween, instantOf, weekdayOf } from '#core/time/dates.ts';
import { dateInZone, wallToMinute } from '#core/time/zones.ts';
import { foundCompany } from '#organisation/auth/server/register.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import { newEmail, password, place } from '#test/support/samples.ts';

const employeeCount = 20;
const workdays = [1, 2, 3, 4, 5, 6];
const shifts = [
  { start: '09:00', end: '12:45' },
  { start: '13:15', end: '18:00' },
];
const starts = [
  '09:00',
  '09:45',
  '10:30',
  '11:15',
  '12:00',
  '13:15',
  '14:00',
  '14:45',
  '15:30',
  '16:15',
  '17:00',
];

/**
 * Adds it to a runtime on either database, from 24 months ago to 2 months ahead.
 * The history is written in bulk. Vacuum and analyse the database before measuring.
 */
export async function seedLargeSalon(
  runtime,
  { customers = 20_000, appointments = 100_000, pastDays = 730, hasSales = true } = {},
) {
  const salon = await foundSalon(runtime);
  const today = dateInZone(place.timeZone, runtime.clock());
  const days = datesBetween(addDays(today, -pastDays), addDays(today, 60)).filter((date) =>
    workdays.includes(weekdayOf(date)),
  );
  const slots = days.flatMap((date) =>
    starts.map((time) => ({ date, start: instantOf(wallToMinute(place.timeZone, date, time)) })),
  );
  const step = (work) =>
    inCompany(runtime, salon.companyId, system, ({ db, now }) =>
      work(now.toISOString()).execute(db),
    );
  await step((now) => addCustomers(customers, now));
  await step((now) => addAppointments(salon, slots, { customers, appointments }, now));
  if (hasSales) await step(() => addSales(salon, slots));
  return { ...salon, today };
}

async function foundSalon(runtime) {
  const email = newEmail();
  const companyId = await foundCompany(runtime, {
    companyName: `Salon ${email}`,
    name: 'Olga Owner',
    email,
    password,
    language: 'en-US',
  });
  const clientOf = (token) => createRouterClient(router, { context: { token, runtime } });
  const { token } = await clientOf().auth.login({ email, password });
  const api = clientOf(token);
  const { locationId } = await api.setup.complete({
    defaultCurrency: 'huf',
    defaultLanguage: 'en-US',
    baseVat: 27,
    location: {
      ...place,
      openingHours: workdays.map((weekday) => ({ weekday, start: '09:00', end: '18:00' })),
    },
  });
  const workingHours = workdays.flatMap((weekday) =>
    shifts.map((shift) => ({ ...shift, weekday, locationId })),
  );
  const employeeIds = [];
  while (employeeIds.length < employeeCount) {
    const name = `Stylist ${employeeIds.length + 1}`;
    employeeIds.push(
      (
        await api.employees.create({
          name,
          email: newEmail(),
          baseLocationId: locationId,
          workingHours,
        })
      ).id,
    );
  }
  const service = await api.services.create({
    name: 'Haircut',
    durationMinutes: 45,
    prices: { basic: 1_270_000 },
    locationIds: [locationId],
    employeeIds,
  });
  const product = await api.products.create({ name: 'Shampoo', unit: 'pc', price: 381_000 });
  const { slug } = await api.company.get();
  return {
    companyId,
    slug,
    email,
    token,
    locationId,
    employeeIds,
    serviceId: service.id,
    productId: product.id,
  };
}

/** A number from 0 up to `limit`, the same for the same row and purpose on every run. */
function draw(row, purpose, limit) {
  return sql`(abs(hashtext(${sql.lit(purpose)} || ${row})::bigint) % ${sql.lit(limit)})`;
}

function addCustomers(count, now) {
  const families = [
    'Nagy',
    'Kovacs',
    'Toth',
    'Szabo',
    'Horvath',
    'Varga',
    'Kiss',
    'Molnar',
    'Nemeth',
    'Farkas',
  ];
  const given = [
    'Anna',
    'Bence',
    'Csilla',
    'Dora',
    'Eszter',
    'Ferenc',
    'Gabor',
    'Hanna',
    'Imre',
    'Judit',
  ];
  return sql`insert into customers (name, email, phone, search_text, name_search_text, created_at, updated_at)
    select name, email, phone, lower(concat_ws(' ', name, email, phone)), lower(name), ${now}, ${now}
    from (select concat_ws(' ', (${given}::text[])[n % 10 + 1], (${families}::text[])[n / 10 % 10 + 1], n) as name,
        'customer' || n || '@example.test' as email, '+3630' || (1000000 + n) as phone
      from generate_series(1, ${count}::int) n) made`;
}

function addAppointments({ locationId, serviceId, employeeIds }, slots, counts, now) {
  const row = sql`number`;
  return sql`with places as (
      select start, employee_id, slot * ${sql.lit(employeeCount)} + chair as number
      from unnest(${slots.map(({ start }) => start)}::timestamptz[]) with ordinality as slots (start, slot),
        unnest(${employeeIds}::uuid[]) with ordinality as chairs (employee_id, chair)
    ), people as (
      select id as customer_id, row_number() over (order by phone) - 1 as person from customers
    ), chosen as materialized (
      select gen_random_uuid() as id, start, start + interval '45 minutes' as finish, employee_id, customer_id, number,
        case when ${draw(row, 'fate', 100)} < 6 then 'cancelled' when start > ${now}::timestamptz - interval '45 minutes' then 'active'
          when ${draw(row, 'fate', 100)} < 9 then 'no-show' else 'completed' end as status
      from (select * from places order by ${draw(row, 'taken', 1_000_000_000)} limit ${counts.appointments}) taken
        join people on person = ${draw(row, 'who', counts.customers)}
      order by start
    ), visits as (
      insert into appointments (id, location_id, customer_id, starts_at, ends_at, status, payment_status, source, currency, created_at, updated_at)
      select id, ${locationId}, customer_id, start, finish, status, case when status = 'completed' then 'paid' else 'unpaid' end,
        case when ${draw(row, 'source', 100)} < 40 then 'online' else 'staff' end, 'huf',
        least(${now}::timestamptz, start - (1 + ${draw(row, 'notice', 45)}) * interval '24 hours'), ${now}
      from chosen
    ), items as (
      insert into appointment_items (appointment_id, position, service_id, employee_id, service_name, price, vat_rate,
        duration_minutes, buffer_before_minutes, buffer_after_minutes)
      select id, 0, ${serviceId}, employee_id, 'Haircut', 1270000, 27, 45, 0, 0 from chosen
    )
    insert into spans (appointment_id, employee_id, starts_at, ends_at)
    select id, employee_id, start, finish from chosen where status in ('active', 'completed')`;
}

/** Every completed visit is paid by card. A tenth buy a product, and a fifth leave a tip. */
function addSales({ locationId, serviceId, productId }, slots) {
  const row = sql`number`;
  return sql`with sold as materialized (
      select gen_random_uuid() as id, appointments.id as appointment_id, customer_id, employee_id, date, ends_at,
        row_number() over (order by starts_at, employee_id) as number
      from appointments join appointment_items on appointment_id = appointments.id
        join unnest(${slots.map(({ start }) => start)}::timestamptz[], ${slots.map(({ date }) => date)}::date[]) as slots (start, date) on start = starts_at
      where status = 'completed'
    ), baskets as materialized (
      select *, (${draw(row, 'product', 10)} = 0)::int as products, (${draw(row, 'tip', 5)} = 0)::int as tips from sold
    ), sales as (
      insert into transactions (id, number, type, purpose, role, sale_id, status, reversal, name, location_id, date, currency,
        customer_id, appointment_id, revenue_type_id, net, vat, gross, tip, rounding, search_text, created_at)
      select id, number, 'sale', 'sale', 'original', id, 'completed', 'active', 'Haircut', ${locationId}, date, 'huf',
        customer_id, appointment_id, (select id from revenue_types order by key limit 1),
        1000000 + products * 300000, 270000 + products * 81000, 1270000 + products * 381000, tips * 100000, 0, 'haircut', ends_at
      from baskets
    ), payments as (
      insert into transaction_payments (transaction_id, position, method, amount)
      select id, 0, 'card', 1270000 + products * 381000 + tips * 100000 from baskets
    )
    insert into transaction_lines (transaction_id, position, kind, name, quantity, unit, unit_price, discount, covered, gross, net, vat,
      is_taxed, vat_rate, vat_category, service_id, product_id, employee_id, commission_rate, commission)
    select id, position, kind, name, 1, 'pc', net + vat, 0, 0, net + vat, net, vat, vat > 0, sign(vat) * 27,
      case when vat > 0 then 'S' else 'O' end, service_id, product_id, employee_id, rate, net * rate / 100
    from baskets, lateral (values
      (true, 0, 'service', 'Haircut', 1000000, 270000, ${serviceId}::uuid, null::uuid, 30),
      (products = 1, 1, 'product', 'Shampoo', 300000, 81000, null, ${productId}, 10),
      (tips = 1, 1 + products, 'tip', 'Tip', 100000, 0, null, null, 0)
    ) as lines (is_there, position, kind, name, net, vat, service_id, product_id, rate)
    where is_there`;
}
