import { Alert, Button, Stack, Textarea, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client, newIdempotencyKey } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { currentLanguage } from '#kit/language/i18n.ts';
import type { OnlineBooking } from '../schemas.ts';
import { afterBooking } from './after-booking.ts';

export type Details = { name: string; email: string; phone: string; notes: string };

type Props = {
  booking: Omit<OnlineBooking, 'customer'>;
  details: Details;
  onChange: (details: Details) => void;
  onTimeGone: () => void;
};

/** The server checks the fields, which keeps the schemas and the phone rules out of this bundle. */
export function DetailsForm({ booking, details, onChange, onTimeGone }: Props): ReactNode {
  const { t } = useTranslation('booking');
  const [idempotencyKey] = useState(newIdempotencyKey);
  const book = useMutation({
    mutationFn: ({ notes, ...customer }: Details) =>
      client.booking.book(
        { ...booking, customer, notes, language: currentLanguage() },
        { context: { idempotencyKey } },
      ),
    onSuccess: afterBooking,
    onError(error) {
      if (toFailure(error).is('SLOT_UNAVAILABLE', 'START_IN_PAST')) onTimeGone();
    },
  });
  const failure = book.error && toFailure(book.error);

  function field(name: keyof Details): {
    value: string;
    error?: string;
    size: string;
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
  } {
    return {
      size: 'md',
      value: details[name],
      error:
        book.variables?.[name] === details[name]
          ? (failure?.fields[`customer.${name}`] ?? failure?.fields[name])
          : undefined,
      onChange: (event) => onChange({ ...details, [name]: event.currentTarget.value }),
    };
  }

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!book.isPending) book.mutate(details);
      }}
    >
      <Stack>
        <TextInput required autoComplete="name" label={t('details.name')} {...field('name')} />
        <TextInput
          required
          type="email"
          autoComplete="email"
          label={t('details.email')}
          description={t('details.emailHint')}
          {...field('email')}
        />
        <TextInput
          type="tel"
          autoComplete="tel"
          label={t('details.optional', { label: t('details.phone') })}
          {...field('phone')}
        />
        <Textarea
          rows={2}
          label={t('details.optional', { label: t('details.notes') })}
          {...field('notes')}
        />
        {failure && <Alert color="red">{failure.message}</Alert>}
        <Button type="submit" size="lg" loading={book.isPending}>
          {t('details.submit')}
        </Button>
      </Stack>
    </form>
  );
}
