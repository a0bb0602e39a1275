import { Skeleton } from '@mantine/core';
import { lazy, type ReactNode, Suspense } from 'react';
import type { DrawingProps } from './chart-drawing.tsx';

const height = 260;
const Drawing = lazy(async () => ({ default: (await import('./chart-drawing.tsx')).ChartDrawing }));

/** Columns, each with a paler one beside it. The charting library loads when one is first shown. */
export function Chart(props: DrawingProps & { label: string }): ReactNode {
  return (
    <Suspense fallback={<Skeleton height={height} aria-busy />}>
      <figure aria-label={props.label} style={{ margin: 0, height }}>
        <Drawing {...props} />
      </figure>
    </Suspense>
  );
}
