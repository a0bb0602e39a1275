import type { Billing } from '../schemas.ts';
import { vatCountryOf } from './tax-numbers.ts';

export function blankBilling(companyName: string, country: string): Billing {
  return {
    companyName,
    country,
    taxNumber: '',
    zip: '',
    city: '',
    address: '',
    vatCountry: vatCountryOf(country),
    vatNumber: null,
    registrationNumber: null,
    bankAccount: null,
    contactPerson: null,
    contactEmail: null,
  };
}
