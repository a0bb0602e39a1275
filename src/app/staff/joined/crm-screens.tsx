import { Button } from '@mantine/core';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useToday } from '#kit/page/use-now.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import { LeadsPage } from '#relations/crm/ui/leads-page.tsx';
import { OpportunitiesPage } from '#relations/crm/ui/opportunities-page.tsx';

const Booking = lazy(async () => ({
  default: (await import('#scheduling/appointments/ui/booking-dialog.tsx')).BookingDialog,
}));

export function LeadsScreen(): ReactNode {
  return <LeadsPage Book={BookCustomer} />;
}

export function OpportunitiesScreen(): ReactNode {
  return <OpportunitiesPage Book={BookCustomer} />;
}

function BookCustomer({ customer }: { customer: { id: string; name: string } }): ReactNode {
  const { t } = useTranslation('crm');
  const [location] = useCurrentLocation();
  const date = useToday(location.timeZone);
  const [isOpen, setOpen] = useState(false);
  if (!useSession().can('calendar.create')) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('book')}</Button>
      <Suspense>
        {isOpen && (
          <Booking
            location={location}
            slot={{ date }}
            draft={{ customer, items: [{ serviceId: '', employeeId: '' }] }}
            onClose={() => setOpen(false)}
          />
        )}
      </Suspense>
    </>
  );
}
