import { Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A name in a list of the catalogue, with a badge for each mark that applies. */
export function MarkedName({
  name,
  marks,
}: {
  name: string;
  marks: Array<string | false>;
}): ReactNode {
  return (
    <Group component="span" gap="xs" mih={32}>
      <Text span inherit fw={550}>
        {name}
      </Text>
      {marks.map(
        (mark) =>
          mark && (
            <Badge key={mark} component="span" color="gray">
              {mark}
            </Badge>
          ),
      )}
    </Group>
  );
}
