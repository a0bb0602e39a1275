import { useTranslation } from 'react-i18next';
import { isTyping } from '#kit/form/is-typing.ts';
import type { FormControls } from '#kit/form/use-schema-form.ts';

const consents = { email: 'emailConsent', phone: 'smsConsent' } as const;

type Contact = keyof typeof consents;
type Person = Partial<Record<Contact, string | null> & Record<(typeof consents)[Contact], boolean>>;
type Field = ReturnType<FormControls['field']> & { description?: string };

/** Props for an email or phone field. Replacing the stored one unticks its consent, and says so. */
export function useContactField(
  form: FormControls & { values: Person },
  stored: Person | undefined,
  contact: Contact,
): Field {
  const { t } = useTranslation('customers');
  const consent = consents[contact];
  const field = form.field(contact);
  if (!stored?.[contact] || !stored[consent]) return field;
  const isReplaced = form.values[contact] !== stored[contact];
  return {
    ...field,
    description: isReplaced && !form.values[consent] ? t('consent.lapsed') : undefined,
    onChange(change: unknown) {
      const typed = isTyping(change) ? change.currentTarget.value : change;
      form.set(contact, typed);
      if (isReplaced === (typed === stored[contact])) form.set(consent, isReplaced);
    },
  };
}

/** A tick that was set again equals the stored one, so a patch of changes would leave it out. */
export function renewedConsents(values: Person, patch: Person): Person {
  return {
    ...(patch.email !== undefined && { emailConsent: values.emailConsent }),
    ...(patch.phone !== undefined && { smsConsent: values.smsConsent }),
  };
}
