import { Button, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { AuthFrame } from './auth-frame.tsx';
import type { SignInHandler } from './login-form.tsx';
import { NewPasswordFields, newPasswordSchema } from './new-password-fields.tsx';
import { StepForm } from './step-form.tsx';

type Props = { token: string; onSignIn: SignInHandler };

/** Where an invitation's link leads. */
export function InvitationDialog({ token, onSignIn }: Props): ReactNode {
  const { t } = useTranslation(['auth', 'core']);
  const query = useQuery(api.auth.invitation.queryOptions({ input: { token } }));
  const form = useSchemaForm({
    schema: newPasswordSchema,
    values: { password: '', confirmation: '' },
    save: async ({ password }) => onSignIn(await client.auth.acceptInvitation({ token, password })),
  });

  if (toFailure(query.error).is('INVALID_INVITATION', 'INVALID_INPUT'))
    return (
      <AuthFrame title={t('title')}>
        <Stack>
          <Text>{t('core:errors.INVALID_INVITATION')}</Text>
          <Button component={Link} to="/">
            {t('invitation.toLogin')}
          </Button>
        </Stack>
      </AuthFrame>
    );
  const company = query.data?.companyName;
  return (
    <AuthFrame title={company ? t('invitation.title', { company }) : t('title')}>
      <Loaded query={query}>
        {({ name, email }) => (
          <StepForm
            form={form}
            submitLabel={t('invitation.submit')}
            busyLabel={t('busy.signingIn')}
          >
            <Text size="sm">{t('invitation.text', { name, email })}</Text>
            <NewPasswordFields form={form} />
          </StepForm>
        )}
      </Loaded>
    </AuthFrame>
  );
}
