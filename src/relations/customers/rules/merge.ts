import { unique } from '#core/collections.ts';
import type { Customer } from '../schemas.ts';

/** The kept customer wins, and the duplicate fills what is blank. No note, alert or block is lost. */
export function mergeFields(kept: Customer, duplicate: Customer): Customer {
  const email = kept.email ?? duplicate.email;
  const phone = kept.phone ?? duplicate.phone;
  // Consent belongs to the address or number that it was given for.
  const { emailConsent, emailConsentAt } = email === kept.email ? kept : duplicate;
  const { smsConsent, smsConsentAt } = phone === kept.phone ? kept : duplicate;
  return {
    ...kept,
    email,
    phone,
    emailConsent,
    emailConsentAt,
    smsConsent,
    smsConsentAt,
    dateOfBirth: kept.dateOfBirth ?? duplicate.dateOfBirth,
    gender: kept.gender ?? duplicate.gender,
    language: kept.language ?? duplicate.language,
    registeredAt: kept.registeredAt ?? duplicate.registeredAt,
    status: duplicate.status === 'blocked' ? 'blocked' : kept.status,
    notes: both(kept.notes, duplicate.notes, '\n\n'),
    alert: both(kept.alert, duplicate.alert, '; '),
    billing: Object.values(kept.billing).some(Boolean) ? kept.billing : duplicate.billing,
  };
}

function both(first: string | null, second: string | null, separator: string): string | null {
  return unique([first, second]).filter(Boolean).join(separator) || null;
}
