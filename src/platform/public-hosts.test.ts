import { expect, test } from 'vitest';
import {
  isPlainlyPrivate,
  isPublicAddress,
  PrivateHostError,
  resolveHost,
} from './public-hosts.ts';

const refuse = { DAYBOOK_PRIVATE_HOSTS: 'refuse' };

test('only addresses of the public internet pass, however they are spelt', () => {
  const own = [
    '127.0.0.1',
    '0.0.0.0',
    '10.1.2.3',
    '172.16.0.1',
    '192.168.1.1',
    '169.254.1.1',
    '100.64.0.1',
    '224.0.0.1',
    '255.255.255.255',
    '198.18.0.1',
    '0x7f.1',
    '2130706433',
  ];
  const ownV6 = [
    '::1',
    '::',
    'fe80::1',
    'fd00::1',
    'fec0::1',
    '::ffff:10.0.0.1',
    '::7f00:1',
    '64:ff9b::a00:1',
    '2002:7f00:1::',
  ];
  expect([...own, ...ownV6].filter(isPublicAddress)).toEqual([]);
  expect(['172.32.0.1', '93.184.0.1', '2a00:1450::1'].every(isPublicAddress)).toBe(true);
  expect(
    ['[::1]', 'LOCALHOST.', 'app.localhost', 'example.com'].map((host) =>
      isPlainlyPrivate(refuse, host),
    ),
  ).toEqual([true, true, true, false]);
});

test('a name is judged by what it resolves to, unless the operator allows it', async () => {
  await expect(resolveHost(refuse, 'localhost')).rejects.toThrow(PrivateHostError);
  expect(await resolveHost({ DAYBOOK_PRIVATE_HOSTS: 'allow' }, 'localhost')).toBe('127.0.0.1');
});
