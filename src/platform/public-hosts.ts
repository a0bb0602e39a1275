// Hosts that companies enter must not lead into the operator's own network.
import { lookup } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';
import type { Settings } from './settings.ts';

export class PrivateHostError extends Error {}

type Rule = Pick<Settings, 'DAYBOOK_PRIVATE_HOSTS'>;

export function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  // All of IPv6 that is routed today lies in 2000::/3.
  return (
    parsed.range() === 'unicast' &&
    (parsed.kind() === 'ipv4' || parsed.match(ipaddr.parseCIDR('2000::/3')))
  );
}

/** What can be told without a look-up, so that a form can refuse it at once. */
export function isPlainlyPrivate(rule: Rule, host: string): boolean {
  const name = withoutBrackets(host);
  if (rule.DAYBOOK_PRIVATE_HOSTS === 'allow') return false;
  return ipaddr.isValid(name) ? !isPublicAddress(name) : /(^|\.)localhost\.?$/i.test(name);
}

/** Connect to the address that this returns, and not to the name, which could answer otherwise next time. */
export async function resolveHost(rule: Rule, host: string): Promise<string> {
  const found = await lookup(withoutBrackets(host), { all: true });
  if (
    rule.DAYBOOK_PRIVATE_HOSTS !== 'allow' &&
    !found.every(({ address }) => isPublicAddress(address))
  )
    throw new PrivateHostError(`${host} is on a private network`);
  // Many servers have an IPv6 address and no route from it.
  const chosen = found.find(({ family }) => family === 4) ?? found[0];
  if (!chosen) throw new Error(`${host} has no address`);
  return chosen.address;
}

export function withoutBrackets(host: string): string {
  return host.replaceAll(/^\[|\]$/g, '');
}
