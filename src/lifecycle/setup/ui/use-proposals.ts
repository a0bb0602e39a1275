import { useRef } from 'react';
import { defaultsOf } from '#core/country-defaults.ts';
import type { FormControls } from '#kit/form/use-schema-form.ts';

export const ownZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;

const watched = ['location.country', 'location.timeZone', 'defaultCurrency', 'baseVat'];

/** The form's `field`, with a country that fills in those usual values which the user has not set. */
export function useProposals(form: FormControls): FormControls['field'] {
  const edited = useRef(new Set<string>());

  function propose(country: string): void {
    const defaults = defaultsOf(country, ownZone);
    if (!defaults) return;
    const proposals = {
      'location.timeZone': defaults.timeZone,
      defaultCurrency: defaults.currency,
      baseVat: defaults.vatRate,
    };
    for (const [path, value] of Object.entries(proposals))
      if (!edited.current.has(path)) form.set(path, value);
  }

  return (path) => {
    const props = form.field(path);
    if (!watched.includes(path)) return props;
    return {
      ...props,
      onChange(value: unknown) {
        // A number field also reports the value that it was just given.
        if (value !== props.value) edited.current.add(path);
        form.set(path, value);
        if (path === 'location.country' && typeof value === 'string') propose(value);
      },
    };
  };
}
