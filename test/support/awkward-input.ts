// Inputs drawn from an operation's JSON schema: mostly of the right shape, with awkward values.
import fc from 'fast-check';

const texts = [
  '',
  ' ',
  'x',
  'Anna',
  '\0',
  'a\0b',
  '\uD800',
  '<script>alert(1)</script>',
  '<p><b>',
  "'; drop table customers; --",
  '%_\\',
  '{{',
  '{{nothing}}',
  '$t(x)',
  '{N}',
  '__proto__',
  '🦉'.repeat(99),
  'ẞ'.repeat(200),
  '\uFDFA'.repeat(200),
  '\u0301',
  'a\r\nb',
  'x'.repeat(9999),
  'x'.repeat(300_000),
  '-1',
  '1e999',
  'null',
  'huf',
  'eur',
  'jpy',
  'HU',
  'Europe/Budapest',
  '+36301234567',
  'someone@example.test',
  '#027be3',
  'Test-pass-1',
];
const dates = [
  '2027-03-01',
  '2027-03-02',
  '2027-03-28',
  '2027-10-31',
  '2026-12-31',
  '1900-01-01',
  '1979-12-31',
  '2199-12-31',
  '2027-02-30',
  '0000-01-01',
  '9999-12-31',
];
const times = ['00:00', '02:30', '09:00', '10:00', '23:59', '24:00', '25:61'];
const instants = [
  ...dates.map((date) => `${date}T10:00:00+01:00`),
  '2027-03-28T02:30:00+01:00',
  '2027-03-02T10:00:59.999Z',
  '2199-12-31T23:59:59-23:59',
  '1980-01-01T00:00:00+23:59',
];
const numbers = [
  0,
  1,
  2,
  30,
  100,
  -1,
  0.001,
  0.5,
  1e-9,
  999.999,
  32_768,
  2 ** 31,
  1e12,
  2 ** 53 - 1,
  -(2 ** 53),
  1e308,
];

const anything = fc.constantFrom(
  null,
  true,
  [],
  {},
  [[[]]],
  { constructor: 1 },
  ...texts,
  ...numbers,
  ...dates,
);

/** `ids` are the company's own records, by the name of their field. */
export function awkward(schema, name, ids) {
  // No value may name a machine to connect to. Loopback is refused before any connection.
  if (/host$/i.test(name)) return fc.constantFrom('127.0.0.1', '', '\0', ' /');
  if (name === 'url') return fc.constantFrom('http://127.0.0.1:9', '', 'http://', 'javascript:1');
  return fc.oneof({ weight: 12, arbitrary: shaped(schema, name, ids) }, anything);
}

function shaped(schema, name, ids) {
  const choices = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  if (choices) return fc.oneof(...choices.map((choice) => shaped(choice, name, ids)));
  if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  const type = [schema.type].flat()[0];
  if (type === 'object') {
    const fields = Object.entries(schema.properties ?? {}).map(([key, inner]) => [
      key,
      awkward(inner, key, ids),
    ]);
    return fc.record(Object.fromEntries(fields), {
      requiredKeys: schema.required ?? [],
      noNullPrototype: true,
    });
  }
  if (type === 'array')
    return fc.array(awkward(schema.items ?? {}, name.replace(/s$/, ''), ids), { maxLength: 3 });
  if (type === 'boolean') return fc.boolean();
  if (type === 'null') return fc.constant(null);
  if (type === 'integer' || type === 'number') {
    const { minimum = 0, maximum = 1e15 } = schema;
    return fc.constantFrom(
      minimum,
      maximum,
      ...numbers.filter((number) => number >= minimum && number <= maximum),
    );
  }
  if (schema.format === 'binary')
    return fc
      .constantFrom('', 'Name\nx', '\0\uFFFF', 'PK')
      .map((content) => new File([content], '../a\n.csv'));
  if (/^id$|Id$/.test(name))
    return fc.oneof(
      fc.constant(ids[name] ?? ids.customerId),
      fc.constantFrom(...Object.values(ids)),
    );
  if (schema.format === 'date-time') return fc.constantFrom(...instants);
  if (schema.format === 'date' || /date|^from$|^to$|End$/i.test(name))
    return fc.constantFrom(...dates);
  return fc.constantFrom(
    ...(/^(start|end|quiet\w+)$/.test(name) ? [...times, ...instants] : texts),
  );
}
