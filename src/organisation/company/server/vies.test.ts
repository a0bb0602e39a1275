import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { install } from '#test/support/installation.ts';
import { createSalon, refusal } from '#test/support/salon.ts';
import { billing } from '#test/support/samples.ts';
import { splitAddress } from '../rules/split-address.ts';

const query = { vatCountry: 'HU', vatNumber: '12345676' };
const failure = (error) => ({ actionSucceed: false, errorWrappers: [{ error }] });

/** A salon whose VIES is a fake on loopback. */
async function salonWithVies(answer) {
  const vies = Fastify({ forceCloseConnections: true });
  vies.post('/rest-api/check-vat-number', answer);
  onTestFinished(() => vies.close());
  const url = await vies.listen({ host: '127.0.0.1', port: 0 });
  return createSalon({ app: await install({ settings: { DAYBOOK_VIES_URL: `${url}/rest-api` } }) });
}

test('a number is sent bare, with no transaction open, and what is undisclosed is null', async () => {
  const asked = [];
  const { api } = await salonWithVies(async ({ body }) => {
    asked.push(body);
    // The embedded database has one connection, so this would wait for an open transaction.
    await api.company.get();
    return { valid: true, name: 'ΔΟΚΙΜΗ ΑΕ', address: '---' };
  });
  expect(await api.company.checkVat({ vatCountry: 'GR', vatNumber: 'el 123.456-789' })).toEqual({
    status: 'valid',
    name: 'ΔΟΚΙΜΗ ΑΕ',
    address: null,
  });
  expect(asked).toEqual([{ countryCode: 'EL', vatNumber: '123456789' }]);
});

test.each([
  ['a plain no', () => ({ valid: false, name: '---', address: '---' }), 'invalid'],
  ['a state that is down', () => failure('MS_UNAVAILABLE'), 'unavailable'],
  ['a no beside an error', () => ({ ...failure('TIMEOUT'), valid: false }), 'unavailable'],
  ['a blocked caller', () => failure('IP_BLOCKED'), 'unavailable'],
  ['no verdict', () => ({}), 'unavailable'],
  ['a server error', (_request, reply) => reply.status(500).send({ valid: false }), 'unavailable'],
  ['a maintenance page', () => '<html>Back soon</html>', 'unavailable'],
  ['a dropped connection', (request) => void request.socket.destroy(), 'unavailable'],
])('%s is reported as such, and manual entry works', async (_name, answer, status) => {
  const { api } = await salonWithVies(answer);
  expect(await api.company.checkVat(query)).toEqual({ status, name: null, address: null });
  expect((await api.company.saveBilling({ ...billing, ...query })).billing).toMatchObject(query);
});

test('a malformed number and a country outside VIES name their field', async () => {
  const { api } = await salonWithVies(() => failure('INVALID_INPUT'));
  expect((await refusal(api.company.checkVat(query))).fields).toMatchObject({
    vatNumber: { rule: 'vatNumber' },
  });
  expect(
    (await refusal(api.company.checkVat({ ...query, vatCountry: 'GB' }))).fields,
  ).toMatchObject({ vatCountry: { rule: 'vatCountry' } });
});

test.each([
  ['1011 BUDAPEST FŐ UTCA 1.', { zip: '1011', city: 'BUDAPEST', address: 'FŐ UTCA 1.' }],
  ['Ring 1\nAT-1010 Wien', { zip: '1010', city: 'Wien', address: 'Ring 1' }],
  ['\nDAM 1\n1012JS AMSTERDAM\n', { zip: '1012JS', city: 'AMSTERDAM', address: 'DAM 1' }],
  ['1 MAIN STREET, DUBLIN 2', { address: '1 MAIN STREET, DUBLIN 2' }],
])('the address %j is split', (text, parts) => {
  expect(splitAddress(text)).toEqual(parts);
});
