import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Página de reservas',
  description: 'Dónde reservan los clientes y qué aspecto tiene.',
  off: 'La página de reservas está desactivada en los ajustes de la empresa.',
  saved: 'Página de reservas guardada',
  preview: 'Vista previa',
  logo: 'Logotipo',
  look: 'Dirección, color y textos',
  filling: 'Llenar la agenda',
  legal: 'Textos legales',
  share: {
    title: 'Compártala',
    hint: 'Ponga el enlace en sus perfiles y el código QR en la puerta.',
    qrCode: 'Código QR del enlace',
    copyLink: 'Copiar enlace',
    embed: 'Código para insertar',
    embedHint: 'Péguelo en su sitio web. El marco se adapta al tamaño de la página.',
    copyEmbed: 'Copiar código',
    copied: 'Copiado',
  },
  fields: {
    slug: 'Dirección',
    color: 'Color',
    headline: 'Titular',
    welcome: 'Texto de bienvenida',
    confirmation: 'Después de reservar',
    terms: 'Términos y condiciones',
    privacy: 'Política de privacidad',
    recommendTimes: 'Recomendar horas',
    holdMinutes: 'Guardar una oferta de la lista de espera durante',
  },
  hints: {
    slug: 'El final del enlace. Los enlaces y códigos QR antiguos siguen funcionando.',
    color: 'Un color claro se oscurece hasta que el texto se lea bien sobre él.',
    headline: 'Aparece bajo su nombre y en la vista previa del enlace.',
    welcome: 'Se muestra en la primera pantalla.',
    confirmation: 'Se muestra con cada reserva: dónde aparcar, qué traer.',
    terms: 'Los clientes los aceptan al reservar.',
    privacy: 'Se muestra siempre que los clientes dan sus datos.',
    recommendTimes:
      'Primero aparecen las horas que no dejan huecos imposibles de vender. Las demás siguen disponibles.',
    holdMinutes: 'Después pasa a la siguiente persona que encaje.',
  },
};
