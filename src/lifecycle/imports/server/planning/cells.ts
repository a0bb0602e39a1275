import { unique } from '#core/collections.ts';
import { currencySymbol, minorDigits } from '#core/money.ts';
import { emailSchema } from '#core/schemas.ts';
import { fold } from '#core/text.ts';
import type { messages } from '../../messages/en.ts';
import { choices, type Lookup } from '../../rules/choices.ts';
import { type Field, labelOf } from '../../rules/fields.ts';
import { currencyInHeader } from '../../rules/header-units.ts';
import type { Moment } from '../../rules/read-dates.ts';
import { type Cell, type Row, splitValues } from '../../rules/table.ts';
import { wordKey } from '../../rules/vocabulary.ts';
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
// Outlook writes 0/0/00 for no date.
const nothing = /^([-–—?]+|n\/a|null|0{1,4}[./-]00?[./-]0{2,4}\.?)$/i;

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
    throw this.plan.refusal('empty', {
      column: this.plan.t(labelOf(field, this.plan.setting.kind)),
    });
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

  /** For a detail that is not worth losing the row over. */
  optional<Value>(field: Field, read: (text: string) => Value | undefined): Value | undefined {
    const [entry] = this.entries(field);
    const value = entry && read(entry.text);
    if (entry && value === undefined)
      this.plan.remark(this.row, 'leftOut', { column: entry.header, value: entry.text });
    return value;
  }

  /** Every product has its own words for a state, so an unknown one is asked about. */
  state<Choice extends string>(
    field: Field,
    lookup: Lookup<Choice>,
    options: readonly Choice[],
    label: (choice: Choice) => string,
  ): Choice | undefined {
    const [entry] = this.entries(field);
    if (!entry) return undefined;
    const known = lookup(entry.text);
    if (known) return known;
    const value = entry.text.slice(0, 80);
    const answer = this.plan.ask(`${field}:${wordKey(value) || value}`, () => ({
      text: this.plan.t('questions.meaning', { value, column: entry.header }),
      options: [
        ...options.map((choice) => ({ value: choice, label: label(choice) })),
        { value: 'blank', label: this.plan.t('answers.blank') },
      ],
    }));
    return options.find((choice) => choice === answer);
  }

  flag(field: Field): boolean | undefined {
    const word = this.read(field, 'flag', ({ text }) => choices.flag(text));
    return word === 'yes' ? true : word === 'no' ? false : undefined;
  }

  moment(field: Field): (Moment & { value: string }) | undefined {
    return this.read(field, 'date', ({ cell }) => this.conventions.moment(cell, field));
  }

  figure(entry: Entry): { value: number; unit: string } {
    const figure = this.conventions.figure(entry.cell, entry.field);
    if (!figure) throw this.refusal(entry, 'number');
    return figure;
  }

  /** A workbook keeps 27% as 0.27. */
  percent(field: Field): number | undefined {
    return this.read(field, 'number', (entry) => {
      if (choices.other(entry.text) === 'exempt') return 0;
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
      if ((currencyInHeader(entry.header) ?? currency) !== currency) return null;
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

  /** Google says in the column before a number what kind of phone it is. */
  private phoneRank({ header }: Entry): number {
    const { headers } = this.plan.setting.table;
    const column = headers.indexOf(header) - 1;
    if (!/^phone \d+ - (label|type)$/i.test(headers[column] ?? '')) return 0;
    const kind = fold(String(this.row.cells[column] ?? ''));
    return /mobil|cell|handy|movil|portable/.test(kind) ? 0 : kind.includes('fax') ? 2 : 1;
  }

  /** One good value is enough. The others are remarked on. */
  private several(field: 'email' | 'phone', read: (text: string) => string | undefined): string[] {
    const entries = this.entries(field);
    if (field === 'phone')
      entries.sort((first, second) => this.phoneRank(first) - this.phoneRank(second));
    const parts = entries.flatMap(({ header, text }) =>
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
