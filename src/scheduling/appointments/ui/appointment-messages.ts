import { createContext, type ReactNode } from 'react';

/** Draws the Messages tab of an appointment, which belongs to a higher floor. */
export const AppointmentMessages = createContext<(appointmentId: string) => ReactNode>(() => null);
