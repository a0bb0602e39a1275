import type { ReactNode } from 'react';
import { initials } from '#core/text.ts';
import classes from './person.module.css';

/** Initials on a tint of the person's colour. Beside a name it is decoration. */
export function Initials({
  name,
  color = '#8a857d',
  size = 32,
}: {
  name: string;
  color?: string;
  size?: number;
}): ReactNode {
  return (
    <span
      aria-hidden
      className={classes.initials}
      style={{
        borderColor: color,
        backgroundColor: `${color}26`,
        width: size,
        height: size,
        fontSize: size * 0.38,
      }}
    >
      {initials(name)}
    </span>
  );
}

export function Person({
  name,
  color,
  children,
}: {
  name: string;
  color?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <span className={classes.person}>
      <Initials name={name} color={color} />
      <span className={classes.name}>{name}</span>
      {children}
    </span>
  );
}
