import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { Participant } from '../schemas.ts';
import classes from './events.module.css';

type Props = { title: string; lines: string[]; participants: Participant[] };

/** What is printed instead of the screen while a date is open. */
export function AttendanceSheet({ title, lines, participants }: Props): ReactNode {
  const { t } = useTranslation(['events', 'kit']);
  const headings = [
    t('attendance.present'),
    t('kit:fields.personName'),
    t('participants.status'),
    t('participants.payment'),
    t('attendance.signature'),
  ];
  return createPortal(
    <div className={classes.attendance}>
      <h1>{title}</h1>
      <p>{lines.join(' · ')}</p>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {participants
            .filter(({ status }) => status !== 'cancelled')
            .map(({ id, name, attended, status, paymentStatus }) => (
              <tr key={id}>
                <td>{attended ? '☑' : '☐'}</td>
                <td>{name}</td>
                <td>{t(`status.${status}`)}</td>
                <td>{t(`paymentStatus.${paymentStatus}`)}</td>
                <td width="28%" />
              </tr>
            ))}
        </tbody>
      </table>
    </div>,
    document.body,
  );
}
