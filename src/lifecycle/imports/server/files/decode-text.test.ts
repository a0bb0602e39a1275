import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText, encodingOf } from './decode-text.ts';

test.for([
  ['Nom;Prénom\nLefèvre;Hélène', 'windows-1252', 'HU'],
  ['Meno;Priezvisko\nJana;Kováčová', 'windows-1250', 'DE'],
  ['Name\nJana Kováčová', 'windows-1250', 'SK'],
  ['Name\nHélène Lefèvre', 'windows-1252', 'FR'],
])(
  'where both code pages give letters, headers and then the country decide: %s',
  ([text, page, country]) => {
    const bytes = iconv.encode(text, page);
    expect(decodeText(bytes, encodingOf(bytes, country))).toBe(text);
  },
);
