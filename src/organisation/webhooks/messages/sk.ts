import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Webhooky',
  text: 'Daybook pri každej zmene zavolá vašu adresu a skúša to až tri dni.',
  none: 'Zatiaľ nie sú žiadne webhooky.',
  add: 'Nový webhook',
  open: 'Otvoriť',
  states: {
    on: 'Zapnutý',
    failing: 'Zlyháva',
    off: 'Vypnutý',
  },
  tabs: {
    log: 'Doručenia',
    settings: 'Nastavenia',
  },
  fields: {
    name: 'Názov',
    url: 'Adresa',
    recordTypes: 'Sledované záznamy',
    recordTypesHint: 'Ak chcete vedieť o všetkom, nechajte pole prázdne.',
    active: 'Zapnutý',
  },
  saved: 'Webhook bol uložený',
  deleted: 'Webhook bol odstránený',
  deleteQuestion: 'Odstrániť webhook „{{name}}“?',
  deleteText: 'Odstráni sa aj jeho denník a to, čo ešte čaká, sa neodošle.',
  secret: 'Podpisový kľúč',
  shownOnce:
    'Skopírujte si kľúč teraz: už sa nezobrazí. Váš program ním overuje podpis každého doručenia.',
  replace: 'Vymeniť kľúč',
  replaceQuestion: 'Vymeniť kľúč?',
  replaceText:
    'Doručenia sa hneď začnú podpisovať novým. Tie, ktoré váš program medzitým odmietne, sa skúsia znova.',
  onlyFailed: 'Len neúspešné',
  sendTest: 'Poslať test',
  sendAgain: 'Odoslať znova',
  noDeliveries: 'Za posledných 30 dní tu nič nie je.',
  statuses: {
    pending: 'Čaká',
    delivered: 'Doručené',
    failed: 'Zlyhalo',
  },
  attempts_one: '{{count}} pokus',
  attempts_few: '{{count}} pokusy',
  attempts_many: '{{count}} pokusu',
  attempts_other: '{{count}} pokusov',
  nextAttempt: 'Ďalší pokus: {{time}}',
  problems: {
    status: 'Odpoveď bola HTTP {{status}}',
    timeout: 'Žiadna odpoveď do 10 sekúnd',
    unreachable: 'Adresa bola nedostupná',
    certificate: 'Jej certifikát je neplatný',
    privateAddress: 'Adresa je v súkromnej sieti',
    switchedOff: 'Webhook bol vypnutý',
    unreadable: 'Kľúč sa po obnovení zo zálohy nedá prečítať. Vymeňte ho.',
  },
};
