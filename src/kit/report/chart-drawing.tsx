import '@mantine/charts/styles.layer.css';
import { BarChart } from '@mantine/charts';
import type { ReactNode } from 'react';
import { z } from 'zod';

export type DrawingProps = {
  points: Array<{ label: string; value: number; beside: number | null }>;
  names: { value: string; beside: string };
  format: (value: number) => string;
  formatAxis: (value: number) => string;
  onOpen?: (index: number) => void;
};

const clickedSchema = z.object({ payload: z.object({ index: z.int() }) });

export function ChartDrawing({
  points,
  names,
  format,
  formatAxis,
  onOpen,
}: DrawingProps): ReactNode {
  return (
    <BarChart
      h="100%"
      data={points.map((point, index) => ({ ...point, index }))}
      dataKey="label"
      withLegend
      maxBarWidth={36}
      tickLine="none"
      series={[
        {
          name: 'beside',
          label: names.beside,
          color: 'light-dark(var(--mantine-color-gray-4), var(--mantine-color-dark-3))',
        },
        { name: 'value', label: names.value, color: 'accent.6' },
      ]}
      valueFormatter={format}
      xAxisProps={{ minTickGap: 24 }}
      yAxisProps={{ tickFormatter: formatAxis, width: 60 }}
      barChartProps={{ barGap: 1 }}
      barProps={({ name }) => ({
        radius: [3, 3, 0, 0],
        isAnimationActive: false,
        ...(onOpen &&
          name === 'value' && {
            cursor: 'pointer',
            // The library's own index skips the columns that are empty.
            onClick: (bar) => onOpen(clickedSchema.parse(bar).payload.index),
          }),
      })}
    />
  );
}
