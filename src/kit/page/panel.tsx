import { Group, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';

export function Panel({
  title,
  order = 2,
  action,
  children,
}: {
  title: string;
  /** The level of its heading. */
  order?: 2 | 3;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack component="section" aria-label={title} className="surface" p={{ base: 'md', sm: 'lg' }}>
      <Group justify="space-between">
        <Title order={order}>{title}</Title>
        {action}
      </Group>
      {children}
    </Stack>
  );
}
