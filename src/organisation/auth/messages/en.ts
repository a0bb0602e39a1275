export const messages = {
  title: 'Welcome to Daybook',
  tabs: {
    login: 'Sign in',
    register: 'Register',
    forgot: 'Forgot password',
  },
  fields: {
    companyName: 'Company name',
    name: 'Your name',
    password: 'Password',
    newPassword: 'New password',
    confirmation: 'Confirm the password',
    currentPassword: 'Current password',
    company: 'Company',
  },
  busy: {
    signingIn: 'Signing in…',
    loadingData: 'Loading app data…',
    registering: 'Registering…',
    sendingCode: 'Sending code…',
    checkingCompany: 'Checking company…',
    checkingEmail: 'Checking email…',
    verifyingCode: 'Verifying code…',
    resetting: 'Resetting password…',
  },
  login: {
    submit: 'Sign in',
    done: 'You are signed in',
    failed: 'Login failed',
  },
  register: {
    sendCode: 'Send verification code',
    submit: 'Create account',
    loginFailed: 'Your company is registered, but signing in failed. Please sign in.',
  },
  code: {
    label: 'Verification code',
    digit: 'Digit {{position}}',
    sent: 'Code sent',
    verified: 'Code verified',
    email: 'We sent a 5-digit code to {{email}}.',
    outbox:
      'This installation has no mail server yet. The code for {{email}} is printed in the terminal where Daybook runs, and saved in the outbox folder inside its data folder.',
    expires: 'Expires at {{time}}',
    attemptsLeft: 'Attempts left: {{attempts}}',
    resend: 'Resend',
  },
  forgot: {
    next: 'Next',
    sendCode: 'Send code',
    verify: 'Verify code',
    submit: 'Reset password',
    done: 'Password reset. You can sign in now.',
    step: 'Step {{step}} of 4',
  },
  profile: {
    title: 'Profile',
    details: 'Personal data',
    photo: 'Photo',
    emailNeedsPassword: 'You will sign in with the new address. Confirm it with your password.',
    saved: 'Profile saved',
    changePassword: 'Change password',
    passwordChanged: 'Password changed. Your other devices are signed out.',
  },
  invitation: {
    title: 'Join {{company}} on Daybook',
    text: 'Hello {{name}}. Choose a password, and from then on sign in as {{email}}.',
    validity_one: 'The link works once, within {{count}} day.',
    validity_other: 'The link works once, within {{count}} days.',
    choose: 'Choose a password',
    submit: 'Save and sign in',
    toLogin: 'Go to sign-in',
  },
  mail: {
    subject: '{{code}} is your Daybook code',
    registration_one: 'Enter this code to finish registering. It works for {{count}} minute.',
    registration_other: 'Enter this code to finish registering. It works for {{count}} minutes.',
    'customer-sign-in_one':
      'Enter this code on the booking page to sign in. It is valid for {{count}} minute.',
    'customer-sign-in_other':
      'Enter this code on the booking page to sign in. It is valid for {{count}} minutes.',
    'password-reset_one':
      'Enter this code to choose a new password. It works for {{count}} minute.',
    'password-reset_other':
      'Enter this code to choose a new password. It works for {{count}} minutes.',
    ignore: 'If you did not ask for it, you can ignore this message.',
  },
} as const;

declare module '#core/translation.ts' {
  interface Namespaces {
    auth: typeof messages;
  }
}
