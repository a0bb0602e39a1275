import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { WithModel } from './ask-parts.tsx';

type Props = {
  title: string;
  /** Missing until there is a proposal. */
  onUse?: () => void;
  onClose: () => void;
  children: ReactNode;
};

/** The form behind it keeps its text until the proposal is taken. */
export function ProposalSheet({ title, onUse, onClose, children }: Props): ReactNode {
  const { t } = useTranslation(['assistants', 'kit']);
  return (
    <Sheet kind="dialog" title={title} onClose={onClose}>
      <SheetBody isText>
        <Stack>
          <WithModel>{children}</WithModel>
        </Stack>
      </SheetBody>
      <SheetFooter>
        <Button variant="default" onClick={onClose}>
          {t('kit:cancel')}
        </Button>
        {onUse && (
          <Button
            onClick={() => {
              onUse();
              onClose();
            }}
          >
            {t('use')}
          </Button>
        )}
      </SheetFooter>
    </Sheet>
  );
}

export function Proposal({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Stack component="section" aria-label={label} className="surface" p="md" gap="xs">
      <Text size="xs" c="dimmed" fw={600}>
        {label}
      </Text>
      {children}
    </Stack>
  );
}
