import { Alert, Button, Stack, Textarea, TextInput, type TextInputProps } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { newIdempotencyKey } from '#kit/api/api.ts';
import { type Failure, toFailure } from '#kit/api/failure.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { currentLanguage } from '#kit/language/i18n.ts';
import type { BookerDetails, PublicCompany } from '../schemas.ts';
import { Form, Problem } from './actions.tsx';
import { LegalNotice } from './legal.tsx';
import { PageLink } from './page-link.tsx';
import { signInAddress } from './use-address.ts';
import classes from './booking.module.css';
import parts from './parts.module.css';

type Details = { name: string; email: string; phone: string; notes: string };

type Props = {
  slug: string;
  company: PublicCompany;
  /** A guest is asked to sign in. */
  needsAccount: boolean;
  withNotes?: boolean;
  submitLabel: string;
  send: (
    details: BookerDetails & { notes?: string },
    context: { idempotencyKey: string },
  ) => Promise<void>;
  onRefused?: (failure: Failure) => void;
};

// What was typed outlives the form, so that it is still there after another time is chosen.
const kept: Details = { name: '', email: '', phone: '', notes: '' };

/** Who is booking. The server checks the fields, which keeps the schemas and the phone rules out of this bundle. */
export function DetailsForm({
  slug,
  company,
  needsAccount,
  withNotes,
  submitLabel,
  send,
  onRefused,
}: Props): ReactNode {
  const { t } = useTranslation('booking');
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [details, setDetails] = useState({ ...kept });
  const submit = useMutation({
    mutationFn: ({ notes, ...customer }: Details) =>
      send(
        {
          customer: company.customer ? undefined : customer,
          notes: withNotes ? notes : undefined,
          language: currentLanguage(),
        },
        { idempotencyKey },
      ),
    onSuccess: () => keep({ notes: '' }),
    onError(error) {
      // The session may have ended, and the fields are then due.
      if (company.customer) void refreshShown();
      onRefused?.(toFailure(error));
    },
  });
  const failure = submit.error && toFailure(submit.error);

  function field(name: keyof Details): Pick<TextInputProps, 'error' | 'size'> & {
    value: string;
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
  } {
    return {
      size: 'md',
      value: details[name],
      error:
        submit.variables?.[name] === details[name]
          ? (failure?.fields[`customer.${name}`] ?? failure?.fields[name])
          : undefined,
      onChange({ currentTarget: { value } }) {
        keep({ [name]: value });
        setDetails({ ...details, [name]: value });
      },
    };
  }

  if (needsAccount)
    return (
      <Stack>
        <Alert color="yellow">{t('access.registeredOnly')}</Alert>
        <Button size="lg" component={PageLink} href={signInAddress(slug)}>
          {t('details.signIn')}
        </Button>
      </Stack>
    );
  return (
    <Form isBusy={submit.isPending} onSubmit={() => submit.mutate(details)}>
      {company.customer ? (
        <p className={classes.hint}>
          {t('details.signedIn', {
            name: company.customer.name,
            email: company.customer.email ?? '',
          })}
        </p>
      ) : (
        <>
          <PageLink className={parts.link} href={signInAddress(slug)}>
            {t('details.haveAccount')}
          </PageLink>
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
        </>
      )}
      {withNotes && (
        <Textarea
          rows={2}
          label={t('details.optional', { label: t('details.notes') })}
          {...field('notes')}
        />
      )}
      <LegalNotice page={company.page} />
      <Problem error={submit.error} />
      <Button type="submit" size="lg" loading={submit.isPending}>
        {submitLabel}
      </Button>
    </Form>
  );
}

function keep(changes: Partial<Details>): void {
  Object.assign(kept, changes);
}
