import { IconCheck, IconHourglass, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { addressOf } from '#core/address.ts';
import type { Visit } from '../schemas.ts';
import classes from './booking.module.css';

const icons = { on: IconCheck, waiting: IconHourglass, off: IconX };

/** The sign above a booking's heading. */
export function Outcome({ is }: { is: keyof typeof icons }): ReactNode {
  const Icon = icons[is];
  return (
    <div className={classes.outcome} data-off={is === 'off' || undefined}>
      <Icon size={30} />
    </div>
  );
}

export function Place({ location }: Pick<Visit, 'location'>): ReactNode {
  return (
    <>
      {location.name}, {addressOf(location)}{' '}
      {location.phone && <a href={`tel:${location.phone.replaceAll(' ', '')}`}>{location.phone}</a>}
    </>
  );
}
