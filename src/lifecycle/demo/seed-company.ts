import { createRevenueType } from '#organisation/company/server/revenue-types.ts';
import { saveCompanyBilling } from '#organisation/company/server/sellers.ts';
import { replaceLogo, updateCompany } from '#organisation/company/server/update-company.ts';
import { updateLocation } from '#organisation/locations/server/save-location.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import type { DemoSalon } from './seed-people.ts';

const logo = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 64 64">
  <rect width="64" height="64" fill="#17493f"/>
  <path d="M32 52V12M32 24l-9-8M32 24l9-8M32 34l-13-10M32 34l13-10" stroke="#d8ecdf" stroke-width="3" stroke-linecap="round"/>
  <g fill="#a9b8f0"><circle cx="24" cy="42" r="4.5"/><circle cx="40" cy="42" r="4.5"/></g>
</svg>`;

export async function seedCompany(scope: StaffScope, { locationIds }: DemoSalon): Promise<void> {
  await updateCompany(scope, {
    description: 'Hair, nails and skin care on both sides of the Danube.',
    email: 'hello@demo.test',
    phone: '+36 1 555 0100',
    languages: ['en-US', 'hu-HU'],
    currencies: ['huf', 'eur'],
  });
  const { default: sharp } = await import('sharp');
  const picture = await sharp(Buffer.from(logo)).png().toBuffer();
  await replaceLogo(scope, new Blob([new Uint8Array(picture)]));
  await createRevenueType(scope, { name: 'Chair rent' });
  await saveCompanyBilling(scope, {
    companyName: 'Juniper Demo Kft.',
    taxNumber: '12345676-2-42',
    vatCountry: 'HU',
    vatNumber: '12345676',
    country: 'HU',
    zip: '1085',
    city: 'Budapest',
    address: 'Kőfaragó utca 12.',
    registrationNumber: '01-09-000000',
    bankAccount: '00000000-12345678-00000000',
    contactPerson: 'Nóra Farkas',
    contactEmail: 'owner@demo.test',
  });
  await updateLocation(scope, {
    id: locationIds.downtown,
    description: 'Our first salon, in a quiet courtyard. The entrance has no steps.',
    email: 'downtown@demo.test',
    languages: ['en-US', 'hu-HU'],
    currencies: ['huf', 'eur'],
  });
  await updateLocation(scope, {
    id: locationIds.buda,
    description: 'A small studio beside the market. Ring the bell marked Juniper.',
    email: 'buda@demo.test',
    languages: ['en-US', 'hu-HU'],
  });
}
