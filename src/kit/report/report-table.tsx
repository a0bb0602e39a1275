import { Progress, Text, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsPhone } from '../theme/use-is-phone.ts';
import classes from './report.module.css';

export type ReportLine = {
  key: string;
  label: string;
  /** One for each column after the first. */
  cells: string[];
  /** Drawn as a bar under the label. */
  size?: number;
  onOpen?: () => void;
};

type Props = {
  /** Without them it is a plain list of bars. */
  columns?: string[];
  lines: ReportLine[];
  /** The size of a full bar. By default, the largest. */
  fullSize?: number;
};

/** Figures with bars. On a phone the first figure stays beside the label, and the rest go under it. */
export function ReportTable({ columns, lines, fullSize }: Props): ReactNode {
  const { t } = useTranslation('report');
  const isFolded = useIsPhone() && columns !== undefined;
  const shown = <Cell,>(cells: Cell[]): Cell[] => (isFolded ? cells.slice(0, 1) : cells);
  const full = fullSize ?? Math.max(1, ...lines.map(({ size = 0 }) => size));
  if (lines.length === 0)
    return (
      <Text size="sm" c="dimmed">
        {t('nothing')}
      </Text>
    );
  return (
    <table className={classes.table}>
      {columns && (
        <thead>
          <tr>
            {[columns[0], ...shown(columns.slice(1))].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {lines.map(({ key, label, cells, size, onOpen }) => (
          <tr key={key}>
            <th scope="row">
              {onOpen ? (
                <UnstyledButton className={classes.opener} onClick={onOpen}>
                  {label}
                </UnstyledButton>
              ) : (
                label
              )}
              {isFolded && (
                <small>
                  {cells
                    .slice(1)
                    .map((cell, index) => `${columns[index + 2]}: ${cell}`)
                    .join(' · ')}
                </small>
              )}
              {size !== undefined && (
                <Progress
                  aria-hidden
                  size={5}
                  mt={4}
                  value={Math.max(0, (size / full) * 100)}
                  color="accent.5"
                />
              )}
            </th>
            {shown(cells).map((cell, index) => (
              <td key={index} className="numeric">
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
