import type { ReactNode } from 'react';
import { MessageHistory } from '#messaging/outbox/ui/message-history.tsx';
import { CustomersPage } from '#relations/customers/ui/customers-page.tsx';
import { CustomerAppointments } from '#scheduling/appointments/ui/customer-appointments.tsx';

export function CustomersScreen(): ReactNode {
  return <CustomersPage Appointments={CustomerAppointments} Messages={MessageHistory} />;
}
