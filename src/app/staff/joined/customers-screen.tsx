import type { ReactNode } from 'react';
import { CustomersPage } from '#relations/customers/ui/customers-page.tsx';
import { CustomerAppointments } from '#scheduling/appointments/ui/customer-appointments.tsx';

export function CustomersScreen(): ReactNode {
  return <CustomersPage Appointments={CustomerAppointments} />;
}
