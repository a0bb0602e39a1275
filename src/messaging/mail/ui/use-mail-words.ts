import { useTranslation } from 'react-i18next';
import { useFormat } from '#kit/language/use-format.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import type { Folder, Person } from '../schemas.ts';

type MailWords = {
  folderName: (folder: Folder) => string;
  names: (people: Person[]) => string;
  /** The time for today, the day for this year, and otherwise the whole date. */
  when: (instant: string) => string;
  size: (bytes: number) => string;
};

export function useMailWords(): MailWords {
  const { t } = useTranslation('mail');
  const { language } = useFormat();
  const localTime = useLocalTime();
  return {
    folderName: ({ role, name }) => (role ? t(`roles.${role}`) : name),
    names: (people) => people.map(({ name, address }) => name || address).join(', ') || t('nobody'),
    when(instant) {
      const now = new Date().toISOString();
      if (localTime(instant, 'date') === localTime(now, 'date')) return localTime(instant, 'time');
      return localTime(instant, instant.slice(0, 4) === now.slice(0, 4) ? 'shortDate' : 'date');
    },
    size(bytes) {
      const isLarge = bytes >= 1024 * 1024;
      const unit = isLarge ? 'megabyte' : 'kilobyte';
      return new Intl.NumberFormat(language, {
        style: 'unit',
        unit,
        maximumFractionDigits: 1,
      }).format(isLarge ? bytes / 1024 / 1024 : Math.ceil(bytes / 1024));
    },
  };
}
