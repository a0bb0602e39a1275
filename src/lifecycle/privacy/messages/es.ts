import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Datos de un cliente',
  text: 'Entregue a un cliente todos los datos que tiene sobre él, o suprímalos. Aquí también aparecen los clientes eliminados.',
  noMatch: 'Ningún cliente coincide.',
  deleted: 'Eliminado',
  download: 'Descargar datos',
  erase: 'Suprimir',
  question: '¿Suprimir definitivamente los datos de {{name}}?',
  consequence:
    'Se suprimen sus datos, notas, fotos, mensajes e historial de cambios, y no se podrán recuperar. Las visitas y las ventas quedan sin nombre. Las facturas emitidas conservan el nombre y la dirección del destinatario.',
  erased: 'Se han suprimido los datos del cliente',
  nobody: 'Cliente suprimido',
};
