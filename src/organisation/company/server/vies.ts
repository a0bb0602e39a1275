import { z } from 'zod';
import { invalidField } from '#core/errors.ts';
import type { Runtime } from '#platform/runtime.ts';
import { withoutPrefix } from '../rules/tax-numbers.ts';
import type { VatCheck, VatQuery } from '../schemas.ts';

const patienceMilliseconds = 15_000;

/** Some states do not disclose these, and send dashes. */
const disclosed = z
  .string()
  .trim()
  .transform((text) => (/^-*$/.test(text) ? null : text))
  .catch(null);

const answerSchema = z.object({
  valid: z.boolean().optional(),
  name: disclosed,
  address: disclosed,
  errorWrappers: z.array(z.object({ error: z.string() })).default([]),
});

/** Asks the EU's register. Only its plain "no" is invalid: it reports its failures with HTTP 200 too. */
export async function checkVatNumber(runtime: Runtime, query: VatQuery): Promise<VatCheck> {
  const unavailable: VatCheck = { status: 'unavailable', name: null, address: null };
  const answer = await ask(runtime.settings.DAYBOOK_VIES_URL, query).catch((error: unknown) => {
    runtime.logger.warn({ err: error }, 'VIES gave no answer');
  });
  if (!answer) return unavailable;
  const { valid, name, address, errorWrappers, ok } = answer;
  if (errorWrappers.some(({ error }) => error === 'INVALID_INPUT'))
    throw invalidField('vatNumber', 'vatNumber');
  if (!ok || valid === undefined || errorWrappers.length > 0) return unavailable;
  return { status: valid ? 'valid' : 'invalid', name, address };
}

async function ask(
  baseUrl: string,
  { vatCountry, vatNumber }: VatQuery,
): Promise<z.infer<typeof answerSchema> & { ok: boolean }> {
  const response = await fetch(`${baseUrl.replace(/\/$/, '')}/check-vat-number`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json' },
    body: JSON.stringify({
      countryCode: vatCountry,
      vatNumber: withoutPrefix(vatCountry, vatNumber),
    }),
    signal: AbortSignal.timeout(patienceMilliseconds),
  });
  return { ...answerSchema.parse(await response.json()), ok: response.ok };
}
