import { type ComponentType, createContext } from 'react';

export type PayableVisit = {
  appointmentId?: string;
  participantId?: string;
  occurrenceId?: string;
};

export type TillSlots = {
  /** It stays mounted when nothing is due, because its dialog goes on to show the receipt. */
  PayButton: ComponentType<{ visit: PayableVisit; isDue: boolean; isSmall?: boolean }>;
  Payments: ComponentType<{ visit: PayableVisit }>;
};

/** The till stands above scheduling, so the app passes its parts in. Without the rights to it there are none. */
export const TillSlotsContext = createContext<Partial<TillSlots>>({});
