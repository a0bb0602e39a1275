import { createContext } from 'react';

/** Resolves to whether its form may be dropped. */
export type Guard = () => Promise<boolean>;

/** One for each form inside the sheet that a change of tab would drop. */
export const SheetGuards = createContext<Set<Guard> | null>(null);
