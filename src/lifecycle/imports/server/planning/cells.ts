import { unique } from '#core/collections.ts';
import { currencySymbol, minorDigits } from '#core/money.ts';
import { emailSchema } from '#core/schemas.ts';
import { fold } from '#core/text.ts';
import type { messages } from '../../messages/en.ts';
import { choices, type Lookup } from '../../rules/choices.ts';
import type { Field } from '../../rules/fields.ts';
import type { Moment } from '../../rules/read-dates.ts';
import { readDuration } from '../../rules/read-numbers.ts';
import { type Cell, type Row, splitValues } from '../../rules/table.ts';
import type { Conventions } from './conventions.ts';
import { type Plan, Skip } from './plan.ts';

export type Entry = { field: Field; header: string; cell: Cell; text: string };
type Expectation = keyof (typeof messages)['expected'];

const currencyWords: Partial<Record<string, string[]>> = {
  huf: ['forint'],
  eur: ['euro', 'euros'],
  ron: ['leu'],
};
const currencyUnits = new Map<string, string[]>();
const nothing = /^([-–—?]+|n\/a|null)$/i;

/** One row, read by what its columns mean. A blank is undefined, and a bad value leaves the row out. */
export class Cells {
  constructor(
    private readonly plan: Plan,
    private readonly conventions: Conventions,
    readonly row: Row,
  ) {}

  entries(field: Field): Entry[] {
    const { columns, headers } = this.plan.setting.table;
    return (columns.get(field) ?? []).flatMap((column) => {
      const cell = this.row.cells[column] ?? '';
      const text = String(cell);
      return text === '' || nothing.test(text)
        ? []
        : { field, header: headers[column] ?? '', cell, text };
    });
  }

  text(field: Field): string | undefined {
    return this.entries(field)[0]?.text;
  }

  line(field: Field): string | undefined {
    return this.text(field)?.replaceAll(/\s+/g, ' ');
  }

  needed<Value>(field: Field, value: Value | undefined): Value {
    if (value !== undefined && value !== '') return value;
    throw this.plan.refusal('empty', { column: this.plan.t(`fields.${field}`) });
  }

  refusal({ header, text }: Pick<Entry, 'header' | 'text'>, expected: Expectation): Skip {
    return new Skip(
      `${header}: ${this.plan.t(`expected.${expected}`, { value: text.slice(0, 80) })}`,
    );
  }

  /** The field's first cell as `read` understands it. */
  read<Value>(
    field: Field,
    expected: Expectation,
    read: (entry: Entry) => Value | null | undefined,
  ): Value | undefined {
    const [entry] = this.entries(field);
    if (!entry) return undefined;
    const value = read(entry);
    if (value === null || value === undefined) throw this.refusal(entry, expected);
    return value;
  }

  choice<Choice>(field: Field, lookup: Lookup<Choice>): Choice | undefined {
    return this.read(field, 'choice', ({ text }) => lookup(text));
  }

  flag(field: Field): boolean | undefined {
    const word = this.read(field, 'flag', ({ text }) => choices.flag(text));
    return word === 'yes' ? true : word === 'no' ? false : undefined;
  }

  moment(field: Field): (Moment & { value: string }) | undefined {
    return this.read(field, 'date', ({ cell }) => this.conventions.moment(cell, field));
  }

  duration(): number | undefined {
    return this.read('duration', 'duration', ({ cell }) => readDuration(cell));
  }

  figure(entry: Entry): { value: number; unit: string } {
    const figure = this.conventions.figure(entry.cell, entry.field);
    if (!figure) throw this.refusal(entry, 'number');
    return figure;
  }

  /** A workbook keeps 27% as 0.27. */
  percent(field: Field): number | undefined {
    return this.read(field, 'number', (entry) => {
      const { value, unit } = this.figure(entry);
      if (unit !== '' && unit !== '%') return null;
      return unit === '' && value < 1 ? Math.round(value * 10_000) / 100 : value;
    });
  }

  /** In minor units. */
  money(field: Field, currency = this.plan.setting.company.defaultCurrency): number | undefined {
    return this.read(field, 'amount', (entry) => {
      const { value, unit } = this.figure(entry);
      if (!unitsOf(currency).includes(unit)) return null;
      const exact = value * 10 ** minorDigits(currency);
      const amount = Math.round(exact);
      if (Math.abs(exact - amount) > 0.001)
        this.plan.remark(this.row, 'rounded', { column: entry.header });
      return amount;
    });
  }

  emails(): string[] {
    return this.several(
      'email',
      (text) => emailSchema.safeParse(text.replace(/^mailto:|^.*<|>$/gi, '')).data,
    );
  }

  phones(): string[] {
    return this.several('phone', (text) => this.conventions.phone(text, 'phone')?.value);
  }

  /** One good value is enough. The others are remarked on. */
  private several(field: 'email' | 'phone', read: (text: string) => string | undefined): string[] {
    const parts = this.entries(field).flatMap(({ header, text }) =>
      splitValues(text).map((part) => ({ header, text: part, value: read(part) })),
    );
    const values = unique(parts.flatMap(({ value }) => value ?? []));
    for (const part of parts.filter(({ value }) => value === undefined)) {
      if (values.length === 0) throw this.refusal(part, field);
      this.plan.remark(this.row, 'leftOut', { column: part.header, value: part.text });
    }
    return values;
  }
}

function unitsOf(currency: string): string[] {
  const units = currencyUnits.get(currency) ?? [
    '',
    currency,
    fold(currencySymbol(currency, 'en')).replaceAll('.', ''),
    ...(currencyWords[currency] ?? []),
  ];
  currencyUnits.set(currency, units);
  return units;
}
