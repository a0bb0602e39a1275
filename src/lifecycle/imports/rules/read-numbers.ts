import { fold } from '#core/text.ts';
import type { Readings } from './readings.ts';
import type { Cell } from './table.ts';

export const decimalMarks = ['point', 'comma'] as const;
export type DecimalMark = (typeof decimalMarks)[number];

/** `unit` is whatever stands around the figure, such as `€`, `Ft` or `%`. */
export type Figure = Readings<DecimalMark, number> & { unit: string };

const spellings = {
  point: /^(\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:[ '’]\d{3})+)(?:\.(\d+))?$/,
  comma: /^(\d*|[1-9]\d{0,2}(?:\.\d{3})+|[1-9]\d{0,2}(?:[ '’]\d{3})+)(?:,(\d+))?$/,
};

/** In a currency that is counted whole, `12.500` is never twelve and a half. */
export function readFigure(cell: Cell, { isWhole = false } = {}): Figure | null {
  if (typeof cell === 'number') return { values: { point: cell, comma: cell }, unit: '' };
  const text = fold(cell.slice(0, 60))
    .replace(/(?<=\d)[.,][-–]+/, '')
    .replace(/^\((.*)\)$/, '-$1');
  if (/^-?\d(\.\d+)?e[+-]?\d\d?$/.test(text)) return readFigure(Number(text));
  const [, before = '', digits, after = ''] =
    /^(\D*?)([.,]?\d(?:[\d.,'’ ]*\d)?)(\D*)$/.exec(text) ?? [];
  if (digits === undefined) return null;
  const around = before + after;
  const sign = /[-−]/.test(around) ? -1 : 1;
  const unit = around.replaceAll(/[-−+. ]/g, '');
  if (isWhole && /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits))
    return readWhole(sign * Number(digits.replace(/[.,]/, '')), unit);
  const values: Figure['values'] = {};
  for (const mark of decimalMarks) {
    const [, whole, fraction = '0'] = spellings[mark].exec(digits) ?? [];
    if (whole !== undefined)
      values[mark] = sign * Number(`${whole.replaceAll(/\D/g, '')}.${fraction}`);
  }
  return Object.keys(values).length > 0 ? { values, unit } : null;
}

function readWhole(value: number, unit: string): Figure {
  return { values: { point: value, comma: value }, unit };
}

const hourWord = /^(h|hrs?|hours?|o|ora|ore|std|stunden?|horas?|heures?|hod|hodin[ay]?)$/;
const minuteWord = /^(m|mn|mins?|minut\p{L}*|p|perc|['’])?$/u;

/** Minutes from `70`, `1:10`, `1h 10min` or `1,5 óra`. */
export function readDuration(cell: Cell): number | null {
  const text = fold(String(cell).slice(0, 60));
  const clock = /^(\d\d?):([0-5]\d)(:00)?$/.exec(text);
  if (clock) return Number(clock[1]) * 60 + Number(clock[2]);
  const parts = [...text.matchAll(/(\d+(?:[.,]\d+)?) ?([\p{L}'’]*)[., ]*/guy)];
  if (parts.map(([part]) => part).join('') !== text || parts.length > 2) return null;
  let minutes = 0;
  for (const [index, [, amount = '', word = '']] of parts.entries()) {
    const isHours = index === 0 && hourWord.test(word);
    if (!isHours && !(index === parts.length - 1 && minuteWord.test(word))) return null;
    minutes += Number(amount.replace(',', '.')) * (isHours ? 60 : 1);
  }
  return Number.isInteger(minutes) && minutes > 0 ? minutes : null;
}
