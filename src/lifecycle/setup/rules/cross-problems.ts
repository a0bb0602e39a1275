import type { FieldProblems } from '#core/errors.ts';
import { normalisePhone } from '#core/phone.ts';

/** A setup, even a half-typed one. */
type Answers = {
  defaultLanguage: string;
  defaultCurrency: string;
  languages?: string[];
  currencies?: string[];
  company?: { phone?: string | null };
  location: { country: string };
  showAdminInCalendar?: boolean;
  employees?: Array<{ email: string; phone?: string | null; showInCalendar?: boolean }>;
};

const shortestPhone = 6;

/** The rules between fields. They are no part of the schema, which would skip them while a later step is still empty. */
export function crossProblems(setup: Answers, adminEmail: string): FieldProblems {
  const { employees = [], showAdminInCalendar = true } = setup;
  const problems: FieldProblems = {};
  function checkPhone(path: string, typed: string | null | undefined): void {
    const phone = typed?.trim();
    if (phone && (phone.length < shortestPhone || !normalisePhone(phone, setup.location.country)))
      problems[path] = { rule: 'phone' };
  }

  if (setup.languages?.includes(setup.defaultLanguage) === false)
    problems.defaultLanguage = { rule: 'notInList' };
  if (setup.currencies?.includes(setup.defaultCurrency) === false)
    problems.defaultCurrency = { rule: 'notInList' };
  checkPhone('company.phone', setup.company?.phone);
  if (!showAdminInCalendar && employees.every(({ showInCalendar }) => showInCalendar === false))
    problems.showAdminInCalendar = { rule: 'noEmployee' };
  const emails = employees.map(({ email }) => email.trim().toLowerCase());
  for (const [index, email] of emails.entries()) {
    checkPhone(`employees.${index}.phone`, employees[index]?.phone);
    if (email === adminEmail) problems[`employees.${index}.email`] = { rule: 'adminEmail' };
    else if (emails.indexOf(email) < index)
      problems[`employees.${index}.email`] = { rule: 'listedTwice' };
  }
  return problems;
}
