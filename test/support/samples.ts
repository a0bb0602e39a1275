import { randomUUID } from 'node:crypto';

export const password = 'Test-pass-1';

export const place = {
  name: 'Main',
  country: 'HU',
  city: 'Budapest',
  address: 'Fő utca 1.',
  zip: '1011',
  timeZone: 'Europe/Budapest',
};

export function everyDay(start, end) {
  return [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({ weekday, start, end }));
}

export function newEmail() {
  return `${randomUUID().slice(-12)}@example.test`;
}

export const billing = {
  companyName: 'Minta Kft.',
  taxNumber: '12345676-2-42',
  country: 'HU',
  zip: '1011',
  city: 'Budapest',
  address: 'Fő utca 1.',
};

export const operatorSettings = {
  DAYBOOK_BILLING: 'on',
  DAYBOOK_OPERATOR_NAME: 'Üzemeltető Kft.',
  DAYBOOK_OPERATOR_ADDRESS: 'Szerver utca 8.',
  DAYBOOK_OPERATOR_ZIP: '9021',
  DAYBOOK_OPERATOR_CITY: 'Győr',
  DAYBOOK_OPERATOR_COUNTRY: 'HU',
  DAYBOOK_OPERATOR_TAX_NUMBER: '12892312-2-42',
  DAYBOOK_OPERATOR_EMAIL: 'operator@example.test',
};
