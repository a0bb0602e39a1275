import { Group, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';

export function Panel({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack component="section" aria-label={title} className="surface" p={{ base: 'md', sm: 'lg' }}>
      <Group justify="space-between">
        <Title order={2}>{title}</Title>
        {action}
      </Group>
      {children}
    </Stack>
  );
}
