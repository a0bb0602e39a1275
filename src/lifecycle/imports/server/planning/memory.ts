import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Row } from '../../rules/table.ts';
import type { ImportedType, Origin, Work } from '../steps.ts';
import type { Plan } from './plan.ts';

const pageSize = 5000;

export type Candidate<Existing> = {
  row: Row;
  /** What makes it this record and no other. */
  key: unknown[];
  /** All that the row says. */
  said: unknown;
  /** The record's id, in one of our own exports. */
  id?: string;
  /** That id belongs to a record that has been deleted or erased. */
  isDeleted?: boolean;
  label: string;
  detail: () => string;
  match: () => Existing | undefined;
  create: () => Work;
  /** Undefined where nothing would change. */
  update: (existing: Existing, isOwnExport: boolean) => Work | undefined;
};

type Recollection<Existing> = { origin: Origin; existing?: Existing; isSame: boolean };

/** Knows the rows of earlier imports and of this file, so that none comes in twice. */
export class Memory<Existing extends { id: string }> {
  private readonly known = new Map<string, { recordId: string; fingerprint: string | null }>();
  private readonly lines = new Map<string, number>();

  constructor(
    private readonly plan: Plan,
    private readonly recordType: ImportedType,
    private readonly find: (id: string) => Existing | undefined,
  ) {}

  async load(): Promise<this> {
    for (let after: number | undefined = 0; after !== undefined;) {
      const from: number = after;
      const rows = await this.plan.setting.read(({ db }) =>
        db
          .selectFrom('importedRecords')
          .select(['position', 'rowKey', 'recordId', 'fingerprint'])
          .where('recordType', '=', this.recordType)
          .where('rowKey', 'is not', null)
          .where('position', '>', from)
          .orderBy('position')
          .limit(pageSize)
          .execute(),
      );
      for (const row of rows) this.known.set(row.rowKey ?? '', row);
      after = rows[pageSize - 1]?.position;
      await setImmediate();
    }
    return this;
  }

  /** Leaves the row out if an earlier one of this file has claimed the same. */
  claim(what: string, { line }: Row): void {
    const first = this.lines.get(what) ?? line;
    if (first !== line) throw this.plan.refusal('duplicate', { line: first });
    this.lines.set(what, line);
  }

  recall(row: Row, keyParts: unknown[], said: unknown): Recollection<Existing> {
    const origin = { ...row, key: digest(keyParts), fingerprint: digest(said) };
    this.claim(origin.key, row);
    const known = this.known.get(origin.key);
    const existing = known && this.find(known.recordId);
    if (known && !existing && !this.bringsBack()) throw this.plan.refusal('deleted');
    return {
      origin,
      existing,
      isSame: existing !== undefined && known?.fingerprint === origin.fingerprint,
    };
  }

  /** The record that an earlier import made of the row with this key. */
  recordOf(keyParts: unknown[]): string | undefined {
    return this.known.get(digest(keyParts))?.recordId;
  }

  /** A row that came before, word for word, changes nothing: what was edited here since then stays. */
  place(candidate: Candidate<Existing>): void {
    const { plan, recordType } = this;
    const { row, label, detail } = candidate;
    const { origin, existing: recalled, isSame } = this.recall(row, candidate.key, candidate.said);
    if (candidate.isDeleted && !recalled && !this.bringsBack()) throw plan.refusal('deleted');
    const own = candidate.id === undefined ? undefined : this.find(candidate.id);
    const existing = own ?? recalled ?? candidate.match();
    if (existing) this.claim(existing.id, row);
    if (isSame) {
      plan.counts.unchanged += 1;
      return;
    }
    const work: Work = existing
      ? (candidate.update(existing, own !== undefined) ?? {
          type: 'match',
          recordType,
          id: existing.id,
        })
      : candidate.create();
    plan.add([origin], plan.checked(work), () => ({ label, detail: detail() }));
  }

  private bringsBack(): boolean {
    const { t } = this.plan;
    const answer = this.plan.ask('deleted', () => ({
      text: t('questions.deleted'),
      options: [
        { value: 'skip', label: t('answers.leaveOut') },
        { value: 'add', label: t('answers.addAgain') },
      ],
      usual: 'skip',
    }));
    return answer === 'add';
  }
}

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 22);
}
