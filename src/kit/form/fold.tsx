import { Stack, Text } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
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
  const element = useRef<HTMLDetailsElement>(null);
  const hasError = paths.some((path) => form.errorAt(path));
  if (hasError && !isOpen) setOpen(true);
  // The server's refusal stands at the top of the form, which may be far from its field.
  const refusal = hasError ? form.failure : null;
  useEffect(() => {
    if (refusal) element.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [refusal]);
  return (
    <details
      ref={element}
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
