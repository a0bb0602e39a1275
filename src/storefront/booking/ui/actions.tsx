import { Alert, Button, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toFailure } from '#kit/api/failure.ts';
import { refreshShown } from '#kit/api/query-client.ts';

export function Problem({ error }: { error: unknown }): ReactNode {
  return error ? <Alert color="red">{toFailure(error).message}</Alert> : null;
}

export function Form({
  isBusy,
  onSubmit,
  children,
}: {
  isBusy: boolean;
  onSubmit: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) onSubmit();
      }}
    >
      <Stack>{children}</Stack>
    </form>
  );
}

/** Asks first, and then shows the page as it has become. */
export function CancelButton({
  label,
  question,
  cancel,
}: {
  label: string;
  question: ReactNode;
  cancel: () => Promise<unknown>;
}): ReactNode {
  const { t } = useTranslation('booking');
  const [isAsking, setAsking] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: cancel,
    onSuccess: () => refreshShown().then(() => setAsking(false)),
  });
  if (!isAsking)
    return (
      <Button size="md" variant="subtle" color="red" onClick={() => setAsking(true)}>
        {label}
      </Button>
    );
  return (
    <Stack gap="xs">
      <Alert color="yellow">{question}</Alert>
      <Problem error={error} />
      <Button size="md" color="red" loading={isPending} onClick={() => mutate()}>
        {t('visit.cancelConfirm')}
      </Button>
      <Button size="md" variant="default" onClick={() => setAsking(false)}>
        {t('visit.keep')}
      </Button>
    </Stack>
  );
}
