import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Buscar',
  placeholder: 'Clientes, citas, facturas, pantallas…',
  nothing: 'Sin resultados',
  draft: 'Borrador',
  kinds: {
    screen: 'Pantallas',
    customer: 'Clientes',
    appointment: 'Citas',
    invoice: 'Facturas',
    product: 'Productos',
    lead: 'Leads',
  },
};
