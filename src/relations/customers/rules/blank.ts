import type { CustomerFields } from '../schemas.ts';

/** What is hidden from those without `customers.contactDetails`, as they see it. */
export const noContactDetails = {
  email: null,
  phone: null,
  billing: {
    companyName: null,
    taxNumber: null,
    address: null,
    zip: null,
    city: null,
    country: null,
  },
};

export const blankCustomer: CustomerFields = {
  ...noContactDetails,
  name: '',
  dateOfBirth: null,
  gender: null,
  language: null,
  status: 'active',
  notes: null,
  alert: null,
  emailConsent: false,
  smsConsent: false,
};
