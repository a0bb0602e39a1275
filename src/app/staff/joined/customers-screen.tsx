import { lazy, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useSession } from '#kit/session/use-session.ts';
import { PrivacyActions } from '#lifecycle/privacy/ui/privacy-actions.tsx';
import { MessageHistory } from '#messaging/outbox/ui/message-history.tsx';
import type { CustomerTab } from '#relations/customers/ui/customer-form.tsx';
import { CustomersPage } from '#relations/customers/ui/customers-page.tsx';
import { CustomerAppointments } from '#scheduling/appointments/ui/customer-appointments.tsx';
import { CustomerClasses } from '#scheduling/events/ui/customer-classes.tsx';

const Purchases = lazy(async () => ({
  default: (await import('#commerce/sales/ui/customer-purchases.tsx')).CustomerPurchases,
}));

const CrmTimeline = lazy(async () => ({
  default: (await import('#relations/crm/ui/customer-timeline.tsx')).CustomerTimeline,
}));

const Mail = lazy(async () => ({
  default: (await import('#messaging/mail/ui/customer-mail.tsx')).CustomerMail,
}));

export function CustomersScreen(): ReactNode {
  const { t } = useTranslation(['sales', 'customers', 'app']);
  const { holds } = useSession();
  const joinedTabs = (customerId: string): CustomerTab[] =>
    [
      holds(['finance.view', 'finance.sell']) && {
        name: 'purchases',
        label: t('purchases'),
        content: (
          <Suspense>
            <Purchases customerId={customerId} />
          </Suspense>
        ),
      },
      holds('crm.view') && {
        name: 'timeline',
        label: t('customers:tabs.timeline'),
        content: (
          <Suspense>
            <CrmTimeline customerId={customerId} />
          </Suspense>
        ),
      },
      holds('email.view') &&
        holds('customers.contactDetails') && {
          name: 'mail',
          label: t('app:screens.email'),
          content: (
            <Suspense>
              <Mail customerId={customerId} />
            </Suspense>
          ),
        },
    ].filter((tab) => tab !== false);
  return (
    <CustomersPage
      Appointments={Bookings}
      Messages={MessageHistory}
      Privacy={PrivacyActions}
      joinedTabs={joinedTabs}
    />
  );
}

function Bookings({ customerId }: { customerId: string }): ReactNode {
  return (
    <>
      <CustomerAppointments customerId={customerId} />
      <Suspense>
        <CustomerClasses customerId={customerId} />
      </Suspense>
    </>
  );
}
