import type { Translation } from '#core/translation.ts';
import type { messages as english } from './en.ts';

export const messages: Translation<typeof english> = {
  title: 'Várólistán van',
  hint: 'Ha felszabadul egy Önnek megfelelő időpont, írunk, és rövid ideig tartjuk.',
  until: 'Eddig',
  leave: 'Leiratkozás a várólistáról',
  leaveQuestion: 'Leiratkozik? A helye a sorban elvész.',
  gone: 'Már nincs a várólistán',
  goneHint:
    'Ha elfogadott egy időpontot, és az esetleges előleget kifizette, a visszaigazolást e-mailben találja. Különben újra feliratkozhat.',
  chooseFirst: 'Előbb válasszon szolgáltatást, utána iratkozhat fel a várólistára.',
  join: {
    title: 'Feliratkozás a várólistára',
    hint: 'Mikor érne rá? Ha bármikor jó, ne jelöljön meg semmit.',
    days: 'Napok',
    times: 'Napszak',
    morning: 'Délelőtt',
    afternoon: '12–17 óra',
    evening: '17 óra után',
    howLong: 'Meddig várna?',
    weeks_one: '{{count}} hét',
    weeks_other: '{{count}} hét',
    submit: 'Feliratkozom',
  },
  offer: {
    unpaid: 'Az időpont elfogadásával lekerül a várólistáról, akkor is, ha végül nem fizet.',
    title: 'Felszabadult egy időpont',
    held: 'Eddig tartjuk Önnek: {{when}}.',
    accept: 'Lefoglalom',
    decline: 'Köszönöm, tovább várok',
    missed: 'A legutóbbi ajánlat lejárt.',
  },
};
