import { Alert } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';

/** The pinned alert, wherever the customer is booked. */
export function CustomerAlert({ text }: { text: string | null | undefined }): ReactNode {
  return (
    text && (
      <Alert role="note" color="yellow" p="xs" fw={550} icon={<IconAlertTriangle size={18} />}>
        {text}
      </Alert>
    )
  );
}
