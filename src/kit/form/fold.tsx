import { Stack, Text } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { FormControls } from './use-schema-form.ts';
import classes from './fold.module.css';

type Props = {
  title: string;
  /** What it holds, in a few words, so that it need not be opened to check. */
  summary?: string | false;
  hint?: string;
  form: FormControls;
  /** An error at one of these opens it. */
  paths: string[];
  children: ReactNode;
};

/** Rare fields, folded away. It is not a button, so it still opens in a read-only form. */
export function Fold({ title, summary, hint, form, paths, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!isOpen && paths.some((path) => form.errorAt(path))) setOpen(true);
  return (
    <details
      className={classes.fold}
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <IconChevronRight size={16} />
        <Text span fw={600} size="sm">
          {title}
        </Text>
        <Text span size="sm" c="dimmed" truncate flex={1} ta="right">
          {summary}
        </Text>
      </summary>
      {isOpen && (
        <Stack gap="sm" pb="md">
          {hint && (
            <Text size="sm" c="dimmed">
              {hint}
            </Text>
          )}
          {children}
        </Stack>
      )}
    </details>
  );
}
