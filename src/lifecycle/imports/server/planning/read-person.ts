import { formatPhone } from '#core/phone.ts';
import { countryOf } from '../../rules/choices.ts';
import { wholeName } from '../../rules/names.ts';
import { wordKey } from '../../rules/vocabulary.ts';
import type { Cells } from './cells.ts';
import type { Plan } from './plan.ts';

export type Person = { name: string; emails: string[]; phones: string[] };

export function readPerson(plan: Plan, cells: Cells, field: 'name' | 'customer' = 'name'): Person {
  const [family] = cells.entries('lastName');
  const isFamilyFirst =
    plan.setting.company.defaultLanguage === 'hu-HU' ||
    /^(vezetek|csalad)nev$/.test(wordKey(family?.header ?? ''));
  const name = wholeName(
    {
      full: cells.line(field),
      first: cells.line('firstName'),
      middle: cells.line('middleName'),
      // A Spanish list may have a column for each surname.
      last:
        cells
          .entries('lastName')
          .filter(({ header }, index) => index === 0 || /segundo|2$/i.test(header))
          .map(({ text }) => text.replaceAll(/\s+/g, ' '))
          .join(' ') || undefined,
    },
    isFamilyFirst,
  );
  return {
    name: name || (cells.line('companyName') ?? ''),
    emails: cells.emails(),
    phones: cells.phones(),
  };
}

/** With what has no field of its own, so that nothing of the row is lost. */
export function readNotes(cells: Cells, more: readonly string[] = []): string | undefined {
  const lines = [
    ...cells.entries('notes').map(({ text }) => text),
    ...cells
      .entries('moreNotes')
      // Google labels every contact, and an amount of nothing says nothing.
      .map(({ header, text }) => ({
        header,
        text: text
          .split(' ::: ')
          .filter((part) => !part.startsWith('* '))
          .join(', '),
      }))
      .filter(({ text }) => text !== '' && !/^\D{0,3}0([.,]0+)?\D{0,4}$/.test(text))
      .map(({ header, text }) => `${header}: ${text}`),
    ...more,
  ];
  return lines.join('\n') || undefined;
}

/** A record has one of each. */
export function spareContacts(plan: Plan, { emails, phones }: Person): string[] {
  return [
    ...emails.slice(1).map((email) => `${plan.t('fields.email')}: ${email}`),
    ...phones.slice(1).map((phone) => `${plan.t('fields.phone')}: ${formatPhone(phone)}`),
  ];
}

export function readAddress(
  cells: Cells,
): Partial<Record<'street' | 'zip' | 'city' | 'country', string>> {
  return {
    street:
      cells
        .entries('address')
        .map(({ text }) => text.replaceAll(/\s*\n\s*/g, ', '))
        .join(', ') || undefined,
    zip: cells.line('zip'),
    city: cells.line('city'),
    country: cells.optional('country', countryOf),
  };
}

export function contactsOf({ emails, phones }: Person): string {
  return [phones[0] && formatPhone(phones[0]), emails[0]].filter(Boolean).join(' · ');
}

/** An old file must not take back an unsubscription, so a yes counts only with a contact that is new here. */
export function consentOf(
  said: boolean | undefined,
  knownContact: string | null,
  isOwnExport: boolean,
): boolean | undefined {
  return said && (knownContact !== null || isOwnExport) ? undefined : said;
}

/** Consent would lapse with a replaced contact. Naming it keeps a yes in the file, and lets an undo restore it. */
export function renewedConsent(said: boolean | undefined, isOwnExport: boolean): boolean {
  return said === true && !isOwnExport;
}
