import { Alert, Button, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { currentLanguage } from '#kit/language/i18n.ts';
import { Form, Problem } from '#storefront/booking/ui/actions.tsx';
import { LegalNotice } from '#storefront/booking/ui/legal.tsx';
import { Choice, Step } from '#storefront/booking/ui/step.tsx';
import { goTo, useAddress } from '#storefront/booking/ui/use-address.ts';
import type { ViewProps } from '#storefront/booking/ui/view.ts';
import type { SignIn as Request, SignInOutcome } from '../schemas.ts';

/** An address, its code, and then a name for a newcomer or a choice within a family. */
export function SignIn({ slug, company }: ViewProps): ReactNode {
  const { t } = useTranslation(['account', 'booking']);
  const next = useAddress().searchParams.get('next');
  const [typed, setTyped] = useState({ email: '', code: '', name: '', phone: '' });
  const [sent, setSent] = useState<{ token: string; delivery: string }>();
  const [outcome, setOutcome] = useState<SignInOutcome>();
  const signIn = useMutation({
    mutationFn: (more: Partial<Request>) =>
      client.account.signIn({ slug, token: sent?.token ?? '', code: typed.code.trim(), ...more }),
    async onSuccess(result) {
      if (result.step !== 'done') return setOutcome(result);
      await refreshShown();
      if (next?.startsWith(`/book/${slug}`)) goTo(next, { replace: true });
    },
  });
  const send = useMutation({
    mutationFn: () =>
      client.account.sendCode({ slug, email: typed.email, language: currentLanguage() }),
    onMutate: () => signIn.reset(),
    onSuccess(result) {
      setSent(result);
      setTyped({ ...typed, code: '' });
    },
  });
  const error = signIn.error ?? send.error;
  const { fields } = toFailure(error);
  const problem = Object.keys(fields).every((name) => !(name in typed)) && (
    <Problem error={error} />
  );
  const field = (name: keyof typeof typed): Parameters<typeof TextInput>[0] => ({
    size: 'md',
    value: typed[name],
    error: fields[name],
    onChange: (event) => setTyped({ ...typed, [name]: event.currentTarget.value }),
  });
  function restart(): void {
    signIn.reset();
    send.reset();
    setSent(undefined);
    setOutcome(undefined);
  }

  if (!sent)
    return (
      <Step title={t('signIn.title')} chosen={t('signIn.hint')}>
        <Form isBusy={send.isPending} onSubmit={send.mutate}>
          <TextInput
            required
            type="email"
            autoComplete="email"
            label={t('booking:details.email')}
            {...field('email')}
          />
          {problem}
          <Button type="submit" size="lg" loading={send.isPending}>
            {t('signIn.send')}
          </Button>
        </Form>
      </Step>
    );
  if (outcome?.step === 'choose')
    return (
      <Step title={t('signIn.choose')} chosen={t('signIn.chooseHint')} onBack={restart}>
        {outcome.people.map(({ id, name }) => (
          <Choice
            key={id}
            title={name}
            onChoose={signIn.isPending ? undefined : () => signIn.mutate({ customerId: id })}
          />
        ))}
        {problem}
      </Step>
    );
  if (outcome)
    return (
      <Step title={t('signIn.introduce')} onBack={restart}>
        <Form
          isBusy={signIn.isPending}
          onSubmit={() => signIn.mutate({ name: typed.name, phone: typed.phone })}
        >
          <TextInput
            required
            autoComplete="name"
            label={t('booking:details.name')}
            {...field('name')}
          />
          <TextInput
            type="tel"
            autoComplete="tel"
            label={t('booking:details.optional', { label: t('booking:details.phone') })}
            {...field('phone')}
          />
          <LegalNotice page={company.page} />
          {problem}
          <Button type="submit" size="lg" loading={signIn.isPending}>
            {t('signIn.register')}
          </Button>
        </Form>
      </Step>
    );
  return (
    <Step
      title={t('signIn.codeTitle')}
      chosen={t('signIn.sent', { email: typed.email })}
      onBack={restart}
    >
      <Form isBusy={signIn.isPending} onSubmit={() => signIn.mutate({})}>
        {sent.delivery === 'outbox' && <Alert color="yellow">{t('signIn.outbox')}</Alert>}
        <TextInput
          required
          inputMode="numeric"
          autoComplete="one-time-code"
          label={t('signIn.code')}
          {...field('code')}
        />
        {problem}
        <Button type="submit" size="lg" loading={signIn.isPending}>
          {t('signIn.title')}
        </Button>
        <Button size="md" variant="subtle" loading={send.isPending} onClick={() => send.mutate()}>
          {t('signIn.again')}
        </Button>
      </Form>
    </Step>
  );
}
