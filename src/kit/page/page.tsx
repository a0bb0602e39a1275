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

export function Page({ title, description, actions, narrow, children }: Props): ReactNode {
  usePageTitle(title);
  return (
    <Stack gap="lg" p={{ base: 'md', sm: 'xl' }} maw={narrow ? 760 : 1280} mx="auto">
      <Stack gap={2}>
        <Group justify="space-between" align="flex-start">
          <Title order={1} flex="1 1 8rem">
            {title}
          </Title>
          {actions}
        </Group>
        {description && (
          <Text c="dimmed" size="sm">
            {description}
          </Text>
        )}
      </Stack>
      {children}
    </Stack>
  );
}

export function usePageTitle(title: string): void {
  useDocumentTitle(`${title} · Daybook`);
}
