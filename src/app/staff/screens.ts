import { communicationScreens } from './screens/communication.ts';
import { companyScreens } from './screens/company.ts';
import { crmScreens } from './screens/crm.ts';
import { invoiceScreens } from './screens/invoices.ts';
import { operationsScreens } from './screens/operations.ts';
import { peopleScreens } from './screens/people.ts';
import { salesScreens } from './screens/sales.ts';
import type { Screen } from './screens/screen.ts';
import { servicesScreens } from './screens/services.ts';
import { topScreens } from './screens/top.ts';

/** Every route, with its right and its place in the menu. */
export const screens: Screen[] = [
  ...topScreens,
  ...peopleScreens,
  ...servicesScreens,
  ...operationsScreens,
  ...salesScreens,
  ...invoiceScreens,
  ...communicationScreens,
  ...crmScreens,
  ...companyScreens,
];
