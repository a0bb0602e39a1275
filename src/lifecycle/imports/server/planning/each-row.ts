import { choices } from '../../rules/choices.ts';
import { filledCells, type Row } from '../../rules/table.ts';
import { Cells } from './cells.ts';
import { findConventions } from './conventions.ts';
import { inTurns } from './in-turns.ts';
import { type Plan, Skip } from './plan.ts';

const footerRows = 3;

/** What each row says. One that is no record, or cannot be read, is noted and left out. */
export async function readRows<Draft>(
  plan: Plan,
  read: (cells: Cells) => Draft,
): Promise<Array<Draft & { row: Row }>> {
  const conventions = await findConventions(plan);
  const { rows } = plan.setting.table;
  const drafts: Array<Draft & { row: Row }> = [];
  await eachRow(
    plan,
    rows.map((row, index) => ({ row, isLast: index >= rows.length - footerRows })),
    ({ row, isLast }) => {
      const reason = whyNoRecord(plan, row, isLast);
      if (reason) throw plan.refusal(reason);
      drafts.push({ ...read(new Cells(plan, conventions, row)), row });
    },
  );
  return drafts;
}

export function eachRow<Draft extends { row: Row }>(
  plan: Plan,
  drafts: readonly Draft[],
  work: (draft: Draft) => void,
): Promise<void> {
  return inTurns(drafts, (draft) => {
    try {
      work(draft);
    } catch (error) {
      if (!(error instanceof Skip)) throw error;
      plan.skip(draft.row, error.message);
    }
  });
}

function whyNoRecord(
  plan: Plan,
  row: Row,
  isLast: boolean,
): 'total' | 'header' | 'footer' | 'extraCells' | undefined {
  const { header, headers } = plan.setting.table;
  const [first = '', ...others] = filledCells(row).map(String);
  const isFigures = (): boolean => others.every((cell) => !/\p{L}{4}|@/u.test(cell));
  if (choices.other(first.slice(0, 40).replace(/[:(\d].*/s, '')) === 'total' && isFigures())
    return 'total';
  if (header?.cells.every((cell, index) => cell === (row.cells[index] ?? ''))) return 'header';
  if (row.cells.slice(headers.length).some((cell) => cell !== '')) return 'extraCells';
  return isLast &&
    headers.length > 1 &&
    others.length === 0 &&
    /\s/.test(first) &&
    /\d{4}|: *\d|\d+ *(\/|of) *\d|^\d+ /.test(first)
    ? 'footer'
    : undefined;
}
