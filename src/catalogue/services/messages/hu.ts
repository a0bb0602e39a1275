import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Szolgáltatások',
  add: 'Új szolgáltatás',
  new: 'Új szolgáltatás',
  saved: 'Szolgáltatás mentve',
  deleted: 'Szolgáltatás törölve',
  deleteQuestion: 'Törli: {{name}}?',
  deleteConsequence: 'Többé nem foglalható. A korábbi foglalásokban megmarad a neve és az ára.',
  emptyTitle: 'Még nincs szolgáltatás',
  emptyText: 'A szolgáltatás az, amit az ügyfelek foglalnak: hajvágás, kezelés, óra.',
  notOnline: 'Online nem foglalható',
  nobody: 'Még senki',
  fields: {
    duration: 'Időtartam',
    price: 'Ár',
    priceHint: 'Áfával együtt',
    vatRate: 'Áfakulcs',
    locations: 'Helyszínek',
    employees: 'Munkatársak',
    bufferBefore: 'Előkészület',
    bufferAfter: 'Utómunka',
    hasProcessing: 'Van hatóideje',
    processingHint: 'Szünet, például a festék hatóideje, amely alatt a munkatárs mást is fogadhat.',
    processingStart: 'Ennyi idő után kezdődik',
    processingMinutes: 'Hossza',
    bookable: 'Online foglalható',
    bookableHint: 'Kikapcsolva az ügyfelek látják, de csak Önnél foglalhatják.',
    activeHint: 'Kikapcsolva egyáltalán nem foglalható.',
  },
  sections: {
    timing: 'Kiegészítő idő',
    timingHint:
      'Az előkészület és az utómunka lefoglalja a munkatársat, de az ügyfelek nem látják.',
    availability: 'Elérhetőség',
  },
};
