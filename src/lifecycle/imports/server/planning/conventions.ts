import { minorDigits } from '#core/money.ts';
import { formatPhone } from '#core/phone.ts';
import type { Field } from '../../rules/fields.ts';
import { type DateOrder, dateOrders, type Moment, readMoment } from '../../rules/read-dates.ts';
import {
  type DecimalMark,
  decimalMarks,
  type Figure,
  readFigure,
} from '../../rules/read-numbers.ts';
import { type PhoneStyle, phoneStyles, readPhoneNumber } from '../../rules/read-phone.ts';
import { type Readings, settle } from '../../rules/readings.ts';
import { type Cell, splitValues } from '../../rules/table.ts';
import { inTurns } from './in-turns.ts';
import type { Plan } from './plan.ts';

type Rules<Name extends string, Value, Read> = {
  question: 'dateOrder' | 'decimalMark' | 'phoneStyle';
  names: readonly Name[];
  fields: readonly Field[];
  parts?: (cell: Cell) => Cell[];
  read: (cell: Cell, field: Field) => Read | null;
  show: (value: Value) => string;
};

/** Reads a cell as the rest of the file shows that it is meant, and asks if nothing does. */
export type Reader<Value, Read> = (cell: Cell, field: Field) => (Read & { value: Value }) | null;

export type Conventions = {
  moment: Reader<string, Moment>;
  figure: Reader<number, Figure>;
  phone: Reader<string, Readings<PhoneStyle, string>>;
};

const yearsAhead: Partial<Record<Field, number>> = { date: 5, time: 5, validUntil: 30 };
const amounts: readonly Field[] = ['price', 'premiumPrice', 'vipPrice', 'cost', 'balance', 'spent'];

export async function findConventions(plan: Plan): Promise<Conventions> {
  const { company, now, language, table } = plan.setting;
  const currency = company.defaultCurrency;
  const isWhole =
    (currency === 'huf' || minorDigits(currency) === 0) && !table.columns.has('currency');
  return {
    moment: await survey<DateOrder, string, Moment>(plan, {
      question: 'dateOrder',
      names: dateOrders,
      fields: ['dateOfBirth', 'createdAt', 'validUntil', 'date', 'time'],
      read: (cell, field) => readMoment(cell, now.getUTCFullYear() + (yearsAhead[field] ?? 0)),
      show: (date) =>
        new Date(date).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' }),
    }),
    figure: await survey<DecimalMark, number, Figure>(plan, {
      question: 'decimalMark',
      names: decimalMarks,
      fields: [...amounts, 'quantity', 'vatRate'],
      read: (cell, field) => readFigure(cell, { isWhole: isWhole && amounts.includes(field) }),
      show: (value) => value.toLocaleString(language, { useGrouping: false }),
    }),
    phone: await survey<PhoneStyle, string, Readings<PhoneStyle, string>>(plan, {
      question: 'phoneStyle',
      names: table.format === 'fresha' ? ['international'] : phoneStyles,
      fields: ['phone'],
      parts: (cell) => splitValues(String(cell)),
      read: (cell) => readPhoneNumber(String(cell), company.country),
      show: formatPhone,
    }),
  };
}

async function survey<Name extends string, Value, Read extends Readings<Name, Value>>(
  plan: Plan,
  { question, names, fields, parts = (cell) => [cell], read, show }: Rules<Name, Value, Read>,
): Promise<Reader<Value, Read>> {
  const known = new Map<string, Read | null>();
  const readOnce = (cell: Cell, field: Field): Read | null => {
    const key = `${field} ${typeof cell} ${cell}`;
    if (!known.has(key)) known.set(key, read(cell, field));
    return known.get(key) ?? null;
  };
  const ruledOut = new Set<Name>();
  const { rows, columns } = plan.setting.table;
  for (const field of fields) {
    for (const column of columns.get(field) ?? []) {
      await inTurns(rows, ({ cells }) => {
        for (const part of parts(cells[column] ?? '')) {
          const values = readOnce(part, field)?.values;
          for (const name of names) if (values && values[name] === undefined) ruledOut.add(name);
        }
      });
    }
  }
  // A file that mixes conventions rules them all out, and so settles nothing.
  const left = names.filter((name) => !ruledOut.has(name));
  const open = left.length > 0 ? left : names;

  return (cell, field) => {
    const reading = readOnce(cell, field);
    if (!reading) return null;
    const settled = settle(reading, open);
    if (settled !== undefined) return { ...reading, value: settled };
    const answer = plan.ask(question, () => ({
      required: true,
      text: plan.t(`questions.${question}`, { value: cell }),
      options: names.flatMap((name) => {
        const value = reading.values[name];
        return value === undefined ? [] : { value: name, label: show(value) };
      }),
    }));
    const value = settle(
      reading,
      names.filter((name) => name === answer),
    );
    return value === undefined ? null : { ...reading, value };
  };
}
