import { Tabs } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { AuthFrame } from './auth-frame.tsx';
import { ForgotPassword } from './forgot-password.tsx';
import { LoginForm, type SignInHandler } from './login-form.tsx';
import { RegisterForm } from './register-form.tsx';

/** Shown whenever nobody is signed in. It cannot be dismissed. */
export function AuthDialog({
  signupOpen,
  onSignIn,
}: {
  signupOpen: boolean;
  onSignIn: SignInHandler;
}): ReactNode {
  const { t } = useTranslation('auth');
  const [tab, setTab] = useState<string | null>('login');
  const showLogin = (): void => setTab('login');
  return (
    <AuthFrame title={t('title')}>
      <Tabs value={tab} onChange={setTab} keepMounted={false}>
        <Tabs.List grow mb="lg">
          <Tabs.Tab value="login">{t('tabs.login')}</Tabs.Tab>
          {signupOpen && <Tabs.Tab value="register">{t('tabs.register')}</Tabs.Tab>}
          <Tabs.Tab value="forgot">{t('tabs.forgot')}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="login">
          <LoginForm onSignIn={onSignIn} />
        </Tabs.Panel>
        <Tabs.Panel value="register">
          <RegisterForm onSignIn={onSignIn} onNeedsLogin={showLogin} />
        </Tabs.Panel>
        <Tabs.Panel value="forgot">
          <ForgotPassword onDone={showLogin} />
        </Tabs.Panel>
      </Tabs>
    </AuthFrame>
  );
}
