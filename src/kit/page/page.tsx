import { Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';

type Props = {
  title: string;
  description?: string;
  actions?: ReactNode;
  narrow?: boolean;
  children?: ReactNode;
};

/** On a phone, a longer description takes the whole row. */
const longestBeside = 24;

export function Page({ title, description, actions, narrow, children }: Props): ReactNode {
  usePageTitle(title);
  return (
    <Stack gap="lg" p={{ base: 'md', sm: 'xl' }} maw={narrow ? 760 : 1280} mx="auto">
      <Group justify="space-between" align="flex-start" gap="sm">
        <Stack
          gap={2}
          flex={`1 1 ${description && description.length > longestBeside ? 16 : 8}rem`}
        >
          <Title order={1}>{title}</Title>
          {description && (
            <Text c="dimmed" size="sm">
              {description}
            </Text>
          )}
        </Stack>
        {actions}
      </Group>
      {children}
    </Stack>
  );
}

export function usePageTitle(title: string): void {
  useDocumentTitle(`${title} · Daybook`);
}
