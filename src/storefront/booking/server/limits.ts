/** For each operation and address. */
export const reading = { hits: 300, minutes: 1 };
export const writing = { hits: 60, minutes: 10 };
