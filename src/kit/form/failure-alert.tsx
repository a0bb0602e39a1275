import { Alert, List } from '@mantine/core';
import type { ReactNode } from 'react';
import { z } from 'zod';
import type { Failure } from '#kit/api/failure.ts';
import { useFormat } from '#kit/language/use-format.ts';

/** Refusals list the appointments that stand in the way in this shape. */
const obstaclesSchema = z
  .array(z.object({ id: z.string(), start: z.string(), customerName: z.string() }))
  .catch([]);

export function FailureAlert({
  failure,
  children,
}: {
  failure: Failure | null;
  children?: ReactNode;
}): ReactNode {
  const format = useFormat();
  if (!failure) return null;
  const obstacles = obstaclesSchema.parse(failure.data.appointments);
  return (
    <Alert color="red" p="sm" key={failure.message} ref={reveal}>
      {failure.message}
      {obstacles.length > 0 && (
        <List size="sm" mt="xs">
          {obstacles.map(({ id, start, customerName }) => (
            <List.Item key={id}>
              {format.wall(start, 'dateTime')} · {customerName}
            </List.Item>
          ))}
        </List>
      )}
      {children}
    </Alert>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
