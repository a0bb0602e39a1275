export const dataErrors = {
  FORBIDDEN_apiKey: 'An API key cannot do this. It takes a person who is signed in.',
  CATEGORY_HAS_KEYS: 'First revoke the API keys that use this category: {{names}}.',
  TOO_MANY_WEBHOOKS: 'A company can have at most {{maximum}} webhooks.',
  WEBHOOK_OFF: 'This webhook is switched off. Switch it on first.',
} as const;

export const dataProblems = {
  webhookUrl:
    'Enter an address that begins with https:// or http://, with no user name or password in it.',
  privateHost: 'This address is on a private network, which this installation does not call.',
} as const;
