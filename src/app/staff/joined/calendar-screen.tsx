import type { ReactNode } from 'react';
import { MessageHistory } from '#messaging/outbox/ui/message-history.tsx';
import { AppointmentMessages } from '#scheduling/appointments/ui/appointment-messages.ts';
import { CalendarPage } from '#scheduling/calendar/ui/calendar-page.tsx';

export function CalendarScreen(): ReactNode {
  return (
    <AppointmentMessages value={(id) => <MessageHistory appointmentId={id} />}>
      <CalendarPage />
    </AppointmentMessages>
  );
}
