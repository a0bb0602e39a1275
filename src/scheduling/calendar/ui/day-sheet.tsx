import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useFormat } from '#kit/language/use-format.ts';
import type { Entry } from './entries.ts';
import type { Column } from './grid-events.ts';
import classes from './calendar.module.css';

type Props = { heading: string; date: string; staff: Column[]; entries: Entry[] };

/** What is printed instead of the screen: each employee's day as a list. */
export function DaySheet({ heading, date, staff, entries }: Props): ReactNode {
  const { t } = useTranslation('calendar');
  const format = useFormat();
  const ofDay = entries.filter(
    ({ start, end, look }) =>
      look !== 'struck' && start.slice(0, 10) <= date && end > `${date}T00:00:59`,
  );
  return createPortal(
    <div className={classes.daySheet}>
      <h1>
        {heading} · {format.wall(date, 'longDate')}
      </h1>
      {staff.map(({ id, name }) => {
        const hers = ofDay.filter(({ employeeId }) => employeeId === id);
        return (
          <section key={id}>
            <h2>{name}</h2>
            {hers.length === 0 ? (
              <p>{t('sheet.empty')}</p>
            ) : (
              <table>
                <thead>
                  <tr>
                    {(['time', 'who', 'what', 'notes'] as const).map((column) => (
                      <th key={column}>{t(`sheet.${column}`)}</th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {hers.map((entry) => (
                    <tr key={entry.id}>
                      <td>{format.wallRange(entry.start, entry.end, 'time')}</td>
                      <td>{entry.title}</td>
                      <td>{entry.subtitle}</td>
                      <td>{entry.notes}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            )}
          </section>
        );
      })}
    </div>,
    document.body,
  );
}
