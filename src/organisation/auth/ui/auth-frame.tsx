import { Group, Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import { LanguageMenu } from '#kit/language/language-menu.tsx';
import { useIsPhone } from '#kit/theme/use-is-phone.ts';

/** A dialog that cannot be dismissed, for what comes before signing in. */
export function AuthFrame({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Modal.Root
      opened
      onClose={() => undefined}
      closeOnEscape={false}
      closeOnClickOutside={false}
      fullScreen={useIsPhone()}
      size={460}
      yOffset="12vh"
      radius="lg"
    >
      <Modal.Content p={{ base: 'md', sm: 'xl' }} style={{ boxShadow: 'var(--mantine-shadow-md)' }}>
        <Group justify="space-between" mb="md" wrap="nowrap">
          <Modal.Title fz="xl" fw={620} lh={1.25}>
            {title}
          </Modal.Title>
          <LanguageMenu />
        </Group>
        {children}
      </Modal.Content>
    </Modal.Root>
  );
}
