/** What an online booker typed. Messages use it in place of the record, of which a guest must learn nothing. */
export type Booker = { name: string; email: string; language: string | null };

type Columns = {
  bookerName: string | null;
  bookerEmail: string | null;
  bookerLanguage: string | null;
};

export function bookerColumns(booker?: Booker): Columns {
  return {
    bookerName: booker?.name ?? null,
    bookerEmail: booker?.email ?? null,
    bookerLanguage: booker?.language ?? null,
  };
}

export function bookerOf({ bookerName, bookerEmail, bookerLanguage }: Columns): Booker | null {
  return bookerEmail === null
    ? null
    : { name: bookerName ?? '', email: bookerEmail, language: bookerLanguage };
}
