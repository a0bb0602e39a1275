import { Alert, Button, List } from '@mantine/core';
import type { ReactNode } from 'react';
import { z } from 'zod';
import type { Failure } from '#kit/api/failure.ts';
import { useFormat } from '#kit/language/use-format.ts';

/** Refusals list the appointments that stand in the way in this shape. */
const obstaclesSchema = z
  .array(z.object({ id: z.string(), start: z.string(), customerName: z.string() }))
  .catch([]);

/** A refusal's message, with the date that it is about and what stands in the way. */
export function FailureText({ failure }: { failure: Failure }): ReactNode {
  const format = useFormat();
  const obstacles = obstaclesSchema.parse(failure.data.appointments);
  return (
    <>
      {typeof failure.data.start === 'string' && `${format.wall(failure.data.start, 'dateTime')}: `}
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
    </>
  );
}

export function FailureAlert({
  failure,
  children,
}: {
  failure: Failure | null;
  children?: ReactNode;
}): ReactNode {
  if (!failure) return null;

  return (
    <Alert color="red" p="sm" title={failure.title} key={failure.message} ref={reveal}>
      <FailureText failure={failure} />
      {children}
    </Alert>
  );
}

/** The way past a refusal, under its message. */
export function RemedyButton({
  label,
  onClick,
}: {
  label: string;
  onClick: () => void;
}): ReactNode {
  return (
    <Button display="block" mt="xs" size="xs" variant="default" onClick={onClick}>
      {label}
    </Button>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
