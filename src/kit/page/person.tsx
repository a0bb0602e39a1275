import type { ReactNode } from 'react';
import { initials } from '#core/text.ts';
import { imageUrl } from '#kit/api/image-url.ts';
import classes from './person.module.css';

type Face = { name: string; color?: string; imageId?: string | null };

/** A photo, or initials on a tint of the person's colour. Beside a name it is decoration. */
export function Initials({
  name,
  color = '#8a857d',
  imageId,
  size = 32,
}: Face & { size?: number }): ReactNode {
  const style = {
    borderColor: color,
    backgroundColor: `${color}26`,
    width: size,
    height: size,
    fontSize: size * 0.38,
  };
  if (imageId)
    return <img alt="" src={imageUrl(imageId)} className={classes.initials} style={style} />;
  return (
    <span aria-hidden className={classes.initials} style={style} data-initials={initials(name)} />
  );
}

export function Person({ children, ...face }: Face & { children?: ReactNode }): ReactNode {
  return (
    <span className={classes.person}>
      <Initials {...face} />
      <span className={classes.name}>{face.name}</span>
      {children}
    </span>
  );
}
