export const dataErrors = {
  FORBIDDEN_apiKey: 'Ezt API-kulccsal nem lehet megtenni, csak bejelentkezve.',
  CATEGORY_HAS_KEYS: 'Előbb vonja vissza a kategóriát használó API-kulcsokat: {{names}}.',
  TOO_MANY_WEBHOOKS: 'Egy cégnek legfeljebb {{maximum}} webhookja lehet.',
  WEBHOOK_OFF: 'Ez a webhook ki van kapcsolva. Előbb kapcsolja be.',
};

export const dataProblems = {
  webhookUrl: 'A cím https:// vagy http:// kezdetű legyen, felhasználónév és jelszó nélkül.',
  privateHost: 'Ez a cím belső hálózaton van, amelyet ez a telepítés nem hív.',
};
