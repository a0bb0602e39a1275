import { lazy, type ReactNode, useMemo } from 'react';
import { PayButton } from '#commerce/sales/ui/pay-button.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { TillSlotsContext } from '#scheduling/availability/ui/till-slots.ts';

const Payments = lazy(async () => ({
  default: (await import('#commerce/sales/ui/visit-payments.tsx')).VisitPayments,
}));

export function WithTill({ children }: { children: ReactNode }): ReactNode {
  const { holds, isExpired } = useSession();
  // Not `can`: a dropped connection would take an open checkout away.
  const [sells, sees] = [holds('finance.sell') && !isExpired, holds('finance.view')];
  const slots = useMemo(
    () => ({
      PayButton: sells ? PayButton : undefined,
      Payments: sells || sees ? Payments : undefined,
    }),
    [sells, sees],
  );
  return <TillSlotsContext value={slots}>{children}</TillSlotsContext>;
}
