import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  vat: {
    title: 'IVA',
    rate: 'Tipo de IVA',
    category: 'Categoría de IVA',
    companys: 'Como la empresa',
    reason: 'Motivo de exención',
    reasonHint: 'El fundamento legal o su código.',
    categories: {
      S: 'General o reducido',
      Z: 'Tipo cero',
      E: 'Exento',
      AE: 'Inversión del sujeto pasivo',
      K: 'Entrega intracomunitaria',
      G: 'Exportación',
      O: 'No sujeto a IVA',
    },
  },
  local: {
    title: 'Por centro o moneda',
    hint: 'Un precio distinto en un centro o un precio en otra moneda.',
    location: 'Dónde se aplica',
    currency: 'Moneda',
    everywhere: 'Todos los centros',
    add: 'Añadir un precio',
    remove: 'Quitar este precio',
  },
};
