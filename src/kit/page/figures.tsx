import type { ReactNode } from 'react';
import classes from './figures.module.css';

export type Figure = { label: ReactNode; detail?: ReactNode; value: ReactNode; isTotal?: boolean };

/** Labels with their amounts, as on a receipt. Rows that are false are left out. */
export function Figures({ rows }: { rows: ReadonlyArray<Figure | false> }): ReactNode {
  return (
    <dl className={classes.figures}>
      {rows.map(
        (row, index) =>
          row && (
            <div key={index} className={row.isTotal ? classes.total : undefined}>
              <dt>
                {row.label}
                {row.detail && <small>{row.detail}</small>}
              </dt>
              <dd className="numeric">{row.value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
