import '@mantine/charts/styles.layer.css';
import { BarChart } from '@mantine/charts';
import type { ReactNode } from 'react';

export type DrawingProps = {
  points: Array<{ label: string; value: number; beside: number | null }>;
  names: { value: string; beside: string };
  format: (value: number) => string;
  formatAxis: (value: number) => string;
  onOpen?: (index: number) => void;
};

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
      data={points}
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
      yAxisProps={{ tickFormatter: formatAxis, width: 52 }}
      barChartProps={{ barGap: 1 }}
      barProps={({ name }) => ({
        radius: [3, 3, 0, 0],
        isAnimationActive: false,
        ...(onOpen &&
          name === 'value' && { cursor: 'pointer', onClick: (_bar, index) => onOpen(index) }),
      })}
    />
  );
}
