import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Sunteți pe lista de așteptare',
  hint: 'Când se eliberează o oră potrivită, vă scriem și v-o păstrăm pentru scurt timp.',
  until: 'Până la',
  leave: 'Ieși de pe lista de așteptare',
  leaveQuestion: 'Ieșiți de pe listă? Vă pierdeți rândul.',
  gone: 'Nu mai sunteți pe lista de așteptare',
  goneHint:
    'Dacă ați acceptat o oră și ați plătit eventualul avans, aveți confirmarea pe e-mail. Altfel, vă puteți înscrie din nou.',
  chooseFirst: 'Alegeți mai întâi un serviciu, apoi înscrieți-vă pe lista lui de așteptare.',
  join: {
    title: 'Înscriere pe lista de așteptare',
    hint: 'Spuneți-ne când ați putea veni. Nu alegeți nimic dacă vă convine orice oră.',
    days: 'Zile',
    times: 'Momentul zilei',
    morning: 'Înainte de 12:00',
    afternoon: 'Între 12:00 și 17:00',
    evening: 'După 17:00',
    howLong: 'Timp de',
    weeks_one: '{{count}} săptămână',
    weeks_few: '{{count}} săptămâni',
    weeks_other: '{{count}} de săptămâni',
    submit: 'Înscrie-mă pe listă',
  },
  offer: {
    unpaid: 'Dacă acceptați această oră, ieșiți de pe listă, chiar dacă apoi nu plătiți.',
    title: 'S-a eliberat o oră pentru dvs.',
    held: 'O păstrăm până la {{when}}.',
    accept: 'Accept această oră',
    decline: 'Nu, mulțumesc, mai aștept',
    missed: 'Ultima ofertă a expirat.',
  },
};
