import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import type { Encoding } from '../../schemas.ts';

const centralEurope = ['HU', 'SK', 'RO', 'CZ', 'PL', 'HR', 'SI'];
const westernHeader = /(^|[,;\t"])(pr.nom|nom|cognome|nome|nombre|apellidos)[,;\t"\r\n]/im;
const centralHeader = /(^|[,;\t"])(priezvisko|meno|vezet.kn.v|prenume|nume)[,;\t"\r\n]/im;
const unusualLetter = /[^\p{ASCII}áàâăäçčďéèêëíìîïĺľñňóòôöőœšşßťţúùûüűýž€£„“”‘’–—…°«»¿¡\s]/giu;

/**
 * A file that is not Unicode does not say which code page it has. The one that gives letters of our
 * languages is taken, then that of the headers' language or the company's country.
 * The preview shows the choice.
 */
export function encodingOf(bytes: Buffer, country: string | null): Encoding {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  if (isUtf8(bytes) || (first === 0xef && second === 0xbb)) return 'utf-8';
  const sample = bytes.subarray(0, 500_000);
  const oddities = (encoding: Encoding): number =>
    decodeText(sample, encoding).match(unusualLetter)?.length ?? 0;
  const opening = bytes.toString('latin1', 0, 1000);
  const isCentral =
    centralHeader.test(opening) ||
    (centralEurope.includes(country ?? '') && !westernHeader.test(opening));
  const pages: Encoding[] = isCentral
    ? ['windows-1250', 'windows-1252', 'macintosh']
    : ['windows-1252', 'windows-1250', 'macintosh'];
  return pages.reduce((best, page) => (oddities(page) < oddities(best) ? page : best));
}

/** Every line ends in a line feed. */
export function decodeText(bytes: Buffer, encoding: Encoding): string {
  return iconv.decode(bytes, encoding).replaceAll(/\r+\n|\r/g, '\n');
}
