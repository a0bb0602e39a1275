import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  notices: {
    lead: 'Érdeklődőt kapott: {{name}}',
    opportunity: 'Lehetőséget kapott: {{name}}',
    activity: 'Tevékenységet kapott: {{name}}',
  },
};
