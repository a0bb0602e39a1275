import { useTranslation } from 'react-i18next';
import { isRecord } from '#core/collections.ts';
import { formatPercent } from '#core/money.ts';
import { isRecordType } from '#core/record-types.ts';
import { weekdayName } from '#core/time/format.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import type { AuditEntry } from '../schemas.ts';
import { useOwnWords } from './use-own-words.ts';
import { useRightNames } from './use-right-names.ts';

export type FieldChange = { label: string; before: string; after: string };

type Wording = {
  record: (entry: AuditEntry) => string;
  verb: (entry: AuditEntry) => string;
  actor: (entry: AuditEntry) => string;
  /** The fields that have words. The rest are bookkeeping, and the API returns them. */
  fields: (entry: AuditEntry) => FieldChange[];
};

/** The record that a value belongs to. */
type Subject = { recordType: string; currency: string };

const people = ['customer', 'employee', 'lead', 'participant'];
const moneyField =
  /^(price|prices|amount|amountStart|gross|tip|deposit|depositAmount|paidAmount|value)$/;
const percentField = /Percent$|Commission$|^(vatRate|baseVat|discountBase|probability)$/;
const wordField = /^(status|stage|paymentStatus|paymentType|priority|type|gender|source|unit)$/;
const idPattern = /^[\da-f]{8}-[\da-f-]{27}$/;

/** Puts stored changes into words. `names` are those of the records that they point at. */
export function useWording(names: Record<string, string>): Wording {
  const { t } = useTranslation(['audit', 'record-types', 'invoices']);
  const format = useFormat();
  const localTime = useLocalTime();
  const { company } = useSession();
  const rightNames = useRightNames();
  const ownWords = useOwnWords();
  const labels: Record<string, string> = t('fields', { returnObjects: true });
  const words: Record<string, string> = t('words', { returnObjects: true });
  const verbs: Record<string, string> = t('verbs', { returnObjects: true });

  function show(field: string, value: unknown, of: Subject): string {
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
    if (typeof value === 'number') return showNumber(field, value, of.currency);
    if (typeof value === 'string') return showText(field, value, of.recordType);
    if (Array.isArray(value)) {
      return joined(
        value.map((item) => show(field, item, of)),
        '; ',
      );
    }
    if (!isRecord(value)) return '';
    if (typeof value.weekday === 'number')
      return `${weekdayName(value.weekday, format.language)} ${show('', value.start, of)}–${show('', value.end, of)}`;
    const parts = Object.entries(value).filter(
      ([key]) => field === 'prices' || key in labels || /Name$|^date$/.test(key),
    );
    const texts = parts.map(([key, part]) => show(field === 'prices' ? field : key, part, of));
    return joined([...new Set(texts)], ', ');
  }

  /** Only what the other side lacks: a category has dozens. */
  function showRights(rights: unknown, others: unknown): string {
    const shared = rightNames(others);
    return joined(
      rightNames(rights).filter((name) => !shared.includes(name)),
      '; ',
    );
  }

  function showNumber(field: string, value: number, currency: string): string {
    if (moneyField.test(field)) return format.money(value, currency);
    if (field.endsWith('Minutes')) return format.duration(value);
    return percentField.test(field)
      ? formatPercent(value, format.language)
      : value.toLocaleString(format.language);
  }

  function showText(field: string, text: string, recordType: string): string {
    if (idPattern.test(text)) return names[text] ?? '';
    if (wordField.test(field)) return ownWords(recordType, field)[text] ?? words[text] ?? '';
    if (/^\d{4}-\d\d-\d\d$/.test(text)) return format.wall(text, 'date');
    if (/^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(text)) return localTime(text, 'dateTime');
    if (/^\d{4}-\d\d-\d\dT[\d:]+[+-][\d:]+$/.test(text)) return format.wall(text, 'dateTime');
    if (/urrenc/.test(field)) return text.toUpperCase();
    return field === 'description' ? text.replaceAll(/<[^>]*>/g, ' ').trim() : text;
  }

  return {
    record: ({ recordType }) =>
      isRecordType(recordType) ? t(`record-types:${recordType}`) : t('other'),
    verb: ({ verb, recordType }) =>
      (verb === 'cancelled' ? ownWords(recordType, 'status').cancelled : undefined) ??
      verbs[verb] ??
      t('verbs.updated'),
    actor: ({ actorKind, actorName }) =>
      actorKind === 'employee' && actorName
        ? actorName
        : joined([t(`actors.${actorKind}`), actorName ?? ''], ': '),
    fields({ before, after, recordType }) {
      const own = after.currency ?? before.currency;
      const currency = typeof own === 'string' ? own : company.defaultCurrency;
      const of = { recordType, currency };
      const ownLabels = {
        ...labels,
        ...(people.includes(recordType) && { name: t('personName') }),
        ...(recordType === 'invoice' && { dueDate: t('invoices:document.dueDate') }),
      };
      return Object.entries(ownLabels)
        .map(([field, label]) => ({
          label,
          before:
            field === 'rights'
              ? showRights(before.rights, after.rights)
              : show(field, before[field], of),
          after:
            field === 'rights'
              ? showRights(after.rights, before.rights)
              : show(field, after[field], of),
        }))
        .filter((change) => change.before || change.after);
    },
  };
}

function joined(texts: string[], separator: string): string {
  return texts.filter(Boolean).join(separator);
}
