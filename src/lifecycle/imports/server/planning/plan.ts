import { unique } from '#core/collections.ts';
import { AppError } from '#core/errors.ts';
import { fieldProblems } from '#core/problems.ts';
import { fold } from '#core/text.ts';
import type { MessageKey, MessageValues } from '#core/translation.ts';
import type { Company } from '#organisation/company/schemas.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import type { Staff } from '#platform/runtime.ts';
import type { messages } from '../../messages/en.ts';
import type { Field } from '../../rules/fields.ts';
import type { Row } from '../../rules/table.ts';
import type { Addition, ImportKind, Question, Reading } from '../../schemas.ts';
import type { Table } from '../files/read-table.ts';
import { type Origin, outcomeOf, type Step, type Work, workSchema } from '../steps.ts';
import { describeRefusal, importWords, type Words } from '../wording.ts';

export type Setting = {
  kind: ImportKind;
  table: Table;
  company: Company;
  locations: Location[];
  staff: Staff;
  now: Date;
  language: string;
  answers: Readonly<Record<string, string>>;
  /** One short transaction. None stays open while the rows are worked through. */
  read: <Result>(work: (scope: StaffScope) => Promise<Result>) => Promise<Result>;
};

export type RowNote = Row & { isSkipped: boolean; text: string };
export type Option = Question['options'][number];
type Asking = Pick<Question, 'key' | 'text' | 'options'> & { required?: boolean; usual?: string };
type Example = Pick<Reading['examples'][number], 'label' | 'detail'>;

/** Thrown to leave a row out. The message is the reason. */
export class Skip extends Error {}

const mostExamples = 20;

/** All that a file would do. A dry run and a real one make the same plan. */
export class Plan {
  readonly t: Words;
  readonly additions: Step[] = [];
  readonly steps: Step[] = [];
  readonly notes: RowNote[] = [];
  readonly questions = new Map<string, Question>();
  readonly examples: Reading['examples'] = [];
  readonly added: Partial<Record<Addition, number>> = {};
  readonly counts = { created: 0, updated: 0, unchanged: 0 };
  private readonly columnTexts = new Map<Field, Set<string>>();
  private readonly skippedLines = new Set<number>();

  constructor(readonly setting: Setting) {
    this.t = importWords(setting.language);
  }

  /** The different things that a field's column holds, in lower case and without accents. */
  textsOf(field: Field): ReadonlySet<string> {
    const { columns, rows } = this.setting.table;
    const [column = -1] = columns.get(field) ?? [];
    const texts =
      this.columnTexts.get(field) ??
      new Set(unique(rows.map(({ cells }) => String(cells[column] ?? ''))).map(fold));
    this.columnTexts.set(field, texts);
    return texts;
  }

  refusal(reason: MessageKey<(typeof messages)['skips']>, values?: MessageValues): Skip {
    return new Skip(this.t(`skips.${reason}`, values));
  }

  skip({ line, cells }: Row, text: string): void {
    this.skippedLines.add(line);
    this.notes.push({ line, cells, isSkipped: true, text });
  }

  remark(
    { line, cells }: Row,
    remark: MessageKey<(typeof messages)['remarks']>,
    values?: MessageValues,
  ): void {
    this.notes.push({ line, cells, isSkipped: false, text: this.t(`remarks.${remark}`, values) });
  }

  /** In the file's order, without remarks on rows that were left out after all. */
  finalNotes(): RowNote[] {
    return this.notes
      .filter(({ line, isSkipped }) => isSkipped || !this.skippedLines.has(line))
      .toSorted((first, second) => first.line - second.line);
  }

  /** The answer to a question, which is worded only when first asked. Without one, the row waits. */
  ask(key: string, describe: () => Omit<Asking, 'key'>): string {
    let question = this.questions.get(key);
    if (!question) {
      const { usual = null, required = false, ...asked } = describe();
      const given = asked.options.find(({ value }) => value === this.setting.answers[key]);
      question = { ...asked, key, required, answer: given?.value ?? usual };
      this.questions.set(key, question);
    }
    if (question.answer === null) throw this.refusal('unanswered', { question: question.text });
    return question.answer;
  }

  /** By the rules of the forms, so that a preview refuses what the import would. */
  checked(work: Work): Work {
    const { data, error } = workSchema.safeParse(work);
    if (data) return data;
    throw new Skip(
      describeRefusal(new AppError('INVALID_INPUT', {}, fieldProblems(error.issues)), this.setting),
    );
  }

  add(rows: Origin[], work: Work, example: () => Example): void {
    const action = outcomeOf(work);
    this.steps.push({ rows, work });
    this.counts[action] += rows.length;
    if (action !== 'unchanged' && this.counts[action] <= mostExamples)
      this.examples.push({ ...example(), action, row: rows[0]?.line ?? 0 });
  }

  /** A record that rows name and that does not exist yet. It is written before them. */
  bring(addition: Addition, work: Work): void {
    this.additions.push({ rows: [], work });
    this.added[addition] = (this.added[addition] ?? 0) + 1;
  }
}
