import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Estadísticas',
  compared: '{{period}}, frente a {{previous}}',
  location: 'Centro',
  allLocations: 'Todos los centros',
  currency: 'Moneda',
  current: 'Este periodo',
  previous: 'Periodo anterior',
  before: 'antes: {{value}}',
  points: '{{change}} p. p.',
  share: '{{part}} de {{whole}}',
  nobody: 'Nadie en concreto',
  showAll: 'Ver todo ({{number}})',
  lapseAfter: 'Perdido tras',
  lapseDays_one: 'Perdido tras {{count}} día',
  lapseDays_many: 'Perdido tras {{count}} días',
  lapseDays_other: 'Perdido tras {{count}} días',
  sections: {
    revenue: 'Ingresos',
    visits: 'Citas',
    customers: 'Clientes',
    occupancy: 'Ocupación',
  },
  tables: {
    time: 'Evolución de los ingresos',
    services: 'Por servicio',
    products: 'Por producto',
    employees: 'Por empleado',
    heatMap: 'Por día de la semana y hora',
    staffTime: 'Ocupación por empleado',
  },
  figures: {
    revenue: 'Ingresos',
    averageSale: 'Venta media',
    tips: 'Propinas',
    commission: 'Comisiones',
    visits: 'Visitas',
    cancelled: 'Cancelaciones',
    noShows: 'Ausencias',
    online: 'Reservas online',
    newCustomers: 'Clientes nuevos',
    returningCustomers: 'Clientes recurrentes',
    rebooked: 'Tasa de nueva reserva',
    lapsed: 'Clientes perdidos',
    occupancy: 'Ocupación',
  },
  definitions: {
    revenue:
      'Lo vendido, con IVA y tras los descuentos, menos las anulaciones y los reembolsos en el día en que se hicieron. No incluye propinas ni anticipos. Coincide con el informe de Finanzas.',
    averageSale:
      'La media de las ventas y los ingresos registrados del periodo, tal como se cobraron. No incluye los anulados ni los reembolsados por completo.',
    tips: 'Propinas cobradas en el TPV, menos las anuladas. No son ingresos.',
    commission:
      'Lo que ganaron los empleados con sus ventas, al porcentaje que cada uno tenía entonces.',
    visits: 'Citas ya empezadas que no se cancelaron ni fueron ausencias.',
    cancelled:
      'Citas canceladas, sobre todas las reservadas para el periodo. Una hora guardada a la espera de un anticipo que nunca se pagó no es una reserva.',
    noShows: 'Citas a las que no se acudió, sobre la suma de visitas y ausencias.',
    online:
      'Citas que reservaron los propios clientes, sobre todas las reservadas para el periodo.',
    newCustomers:
      'Clientes cuya primera visita fue en el periodo. Si se elige un centro, solo cuentan las visitas a ese centro.',
    returningCustomers: 'Clientes que vinieron en el periodo y también antes.',
    rebooked:
      'Visitas de clientes que tenían reservada otra cita en las 24 horas siguientes a su salida, sobre todas las visitas de clientes.',
    lapsed_one:
      'Clientes que durante el periodo cumplieron {{count}} día desde su última visita y no han vuelto ni reservado.',
    lapsed_many:
      'Clientes que durante el periodo cumplieron {{count}} días desde su última visita y no han vuelto ni reservado.',
    lapsed_other:
      'Clientes que durante el periodo cumplieron {{count}} días desde su última visita y no han vuelto ni reservado.',
    occupancy:
      'Tiempo de trabajo ocupado por citas, sus márgenes y clases, sobre el tiempo de trabajo sin descansos, reuniones, vacaciones ni bajas.',
  },
  columns: {
    figure: 'Indicador',
    definition: 'Definición',
    from: 'Desde',
    to: 'Hasta',
    name: 'Nombre',
    quantity: 'Vendido',
    date: 'Fecha',
    detail: 'Detalles',
    amount: 'Importe',
    booked: 'Reservado',
    available: 'Disponible',
    bookedMinutes: 'Minutos reservados',
    availableMinutes: 'Minutos disponibles',
    weekday: 'Día de la semana',
    hour: 'Hora',
  },
};
