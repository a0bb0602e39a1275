import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Right } from '#core/rights.ts';
import type { Failure } from '#kit/api/failure.ts';
import { RemedyButton } from '#kit/form/failure-alert.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { Confirmations } from '../schemas.ts';

/** The way past a refusal, if there is one and the user may take it. */
export function overrideFor(
  failure: Failure | null,
  can: (right: Right) => boolean,
): keyof Confirmations | undefined {
  if (failure?.is('CUSTOMER_CLASH')) return 'allowCustomerClash';
  if (failure?.is('SLOT_UNAVAILABLE') && can('calendar.overbook')) return 'overbook';
  return failure?.is('START_IN_PAST') && can('calendar.pastVisits') ? 'pastVisit' : undefined;
}

type OverrideControls = {
  /** What to send with this save. A confirmation holds for the values that it was given for. */
  confirmedFor: (values: unknown) => Confirmations;
  /** The button for a form's `remedy`. The error above it names the clash. */
  remedy: (form: FormControls & { values: unknown }) => ReactNode;
};

export function useOverrides(): OverrideControls {
  const { t } = useTranslation('availability');
  const { can } = useSession();
  const tried = useRef<{ values: string; overrides: Confirmations }>({ values: '', overrides: {} });
  return {
    confirmedFor(values) {
      if (tried.current.values !== JSON.stringify(values))
        tried.current = { values: JSON.stringify(values), overrides: {} };
      return tried.current.overrides;
    },
    remedy(form) {
      const override = overrideFor(form.failure, can);
      function confirm(name: keyof Confirmations): void {
        tried.current.overrides = { ...tried.current.overrides, [name]: true };
        form.submit();
      }
      return (
        override && (
          <RemedyButton label={t(`override.${override}`)} onClick={() => confirm(override)} />
        )
      );
    },
  };
}
