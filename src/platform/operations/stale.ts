import { isSame } from '#core/collections.ts';
import { AppError, type FieldProblems } from '#core/errors.ts';
import { toPlainText } from '#core/rich-text.ts';

/** Refuses an edit of fields that someone else has changed since they were read. Lock the record first. */
export function refuseStale(
  current: Record<string, unknown>,
  expected: Record<string, unknown> = {},
): void {
  const fields: FieldProblems = {};
  for (const [name, value] of Object.entries(current)) {
    if (Object.hasOwn(expected, name) && !isSame(value, expected[name]))
      fields[name] = isShowable(name, value)
        ? { rule: 'changedTo', values: { text: toPlainText(value) } }
        : { rule: 'changedMeanwhile' };
  }
  if (Object.keys(fields).length > 0) throw new AppError('STALE_RECORD', {}, fields);
}

/** Text that someone typed, so that the other person can read it before overruling it. */
function isShowable(name: string, value: unknown): value is string {
  return (
    typeof value === 'string' && value !== '' && !/(Id|status|type|priority|[a-z]Type)$/.test(name)
  );
}
