import { useTranslation } from 'react-i18next';
import { type RecordType, recordTypes } from '#core/record-types.ts';

/** For a picker, in the alphabet's order. */
export function useRecordTypeOptions(): Array<{ value: RecordType; label: string }> {
  const { t, i18n } = useTranslation('record-types');
  return recordTypes
    .map((value) => ({ value, label: t(value) }))
    .toSorted((first, second) => first.label.localeCompare(second.label, i18n.language));
}
