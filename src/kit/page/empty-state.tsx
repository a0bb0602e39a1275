import { Stack, Text, ThemeIcon } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

type Props = { icon: Icon; title: string; text?: string; action?: ReactNode };

export function EmptyState({ icon: Picture, title, text, action }: Props): ReactNode {
  return (
    <Stack align="center" gap="xs" py={48} px="md" ta="center">
      <ThemeIcon variant="light" size={52} radius="xl">
        <Picture size={26} stroke={1.6} />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      {text && (
        <Text c="dimmed" size="sm" maw={420} mb="xs">
          {text}
        </Text>
      )}
      {action}
    </Stack>
  );
}
