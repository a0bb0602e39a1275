import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Statistiche',
  compared: '{{period}}, a confronto con {{previous}}',
  location: 'Sede',
  allLocations: 'Tutte le sedi',
  currency: 'Valuta',
  current: 'Questo periodo',
  previous: 'Periodo precedente',
  before: 'prima: {{value}}',
  points: '{{change}} p.p.',
  share: '{{part}} su {{whole}}',
  nobody: 'Nessuno in particolare',
  showAll: 'Mostra tutto ({{number}})',
  lapseAfter: 'Perso dopo',
  lapseDays_one: 'Perso dopo {{count}} giorno',
  lapseDays_many: 'Perso dopo {{count}} giorni',
  lapseDays_other: 'Perso dopo {{count}} giorni',
  sections: {
    revenue: 'Ricavi',
    visits: 'Appuntamenti',
    customers: 'Clienti',
    occupancy: 'Occupazione',
  },
  tables: {
    time: 'Andamento dei ricavi',
    services: 'Per servizio',
    products: 'Per prodotto',
    employees: 'Per collaboratore',
    heatMap: 'Per giorno della settimana e ora',
    staffTime: 'Occupazione per collaboratore',
  },
  figures: {
    revenue: 'Ricavi',
    averageSale: 'Scontrino medio',
    tips: 'Mance',
    commission: 'Provvigioni',
    visits: 'Visite',
    cancelled: 'Annullamenti',
    noShows: 'Assenze',
    online: 'Prenotati online',
    newCustomers: 'Nuovi clienti',
    returningCustomers: 'Clienti di ritorno',
    rebooked: 'Tasso di riprenotazione',
    lapsed: 'Clienti persi',
    occupancy: 'Occupazione',
  },
  definitions: {
    revenue:
      'Il venduto, IVA inclusa e al netto degli sconti, meno storni e rimborsi nel giorno in cui sono stati fatti. Mance e acconti sono esclusi. Coincide con il report di Finanze.',
    averageSale:
      'La media delle vendite e delle entrate registrate nel periodo, così come sono state battute. Sono escluse quelle stornate o interamente rimborsate.',
    tips: 'Mance incassate in cassa, meno quelle stornate. Non sono ricavi.',
    commission:
      'Quanto hanno guadagnato i collaboratori sulle proprie vendite, con la percentuale che ciascuno aveva allora.',
    visits: 'Appuntamenti già iniziati, esclusi annullamenti e assenze.',
    cancelled:
      'Appuntamenti annullati, su tutti quelli prenotati per il periodo. Un orario riservato in attesa di un acconto mai pagato non è una prenotazione.',
    noShows: 'Appuntamenti mancati, sul totale di visite e appuntamenti mancati.',
    online: 'Appuntamenti prenotati dai clienti stessi, su tutti quelli prenotati per il periodo.',
    newCustomers:
      'Clienti la cui prima visita cade nel periodo. Se è scelta una sede, contano solo le visite in quella sede.',
    returningCustomers: 'Clienti venuti nel periodo e anche prima.',
    rebooked:
      'Visite di clienti che entro 24 ore dall’uscita avevano un altro appuntamento prenotato, su tutte le visite di clienti.',
    lapsed_one:
      'Clienti che nel periodo hanno raggiunto {{count}} giorno dall’ultima visita e non sono tornati né hanno prenotato.',
    lapsed_many:
      'Clienti che nel periodo hanno raggiunto {{count}} giorni dall’ultima visita e non sono tornati né hanno prenotato.',
    lapsed_other:
      'Clienti che nel periodo hanno raggiunto {{count}} giorni dall’ultima visita e non sono tornati né hanno prenotato.',
    occupancy:
      'Tempo di lavoro occupato da appuntamenti, relativi margini e lezioni, sul tempo di lavoro al netto di pause, riunioni, ferie e permessi.',
  },
  columns: {
    figure: 'Indicatore',
    definition: 'Definizione',
    from: 'Dal',
    to: 'Al',
    name: 'Nome',
    quantity: 'Venduti',
    date: 'Data',
    detail: 'Dettagli',
    amount: 'Importo',
    booked: 'Prenotato',
    available: 'Disponibile',
    bookedMinutes: 'Minuti prenotati',
    availableMinutes: 'Minuti disponibili',
    weekday: 'Giorno della settimana',
    hour: 'Ora',
  },
};
