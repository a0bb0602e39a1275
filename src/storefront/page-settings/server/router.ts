import { toDataURL, toString } from 'qrcode';
import { z } from 'zod';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import { pageChangesSchema, pageSettingsSchema } from '../schemas.ts';
import { readPageSettings, updatePageSettings } from './page-settings.ts';

export const pageSettingsRouter = {
  get: operation({
    method: 'GET',
    path: '/public-page',
    summary: 'The public page’s settings',
    right: 'company.view',
    input: noInput,
    output: pageSettingsSchema,
    run: readPageSettings,
  }),
  update: operation({
    method: 'PATCH',
    path: '/public-page',
    summary: 'Change the public page’s settings',
    right: 'company.edit',
    input: pageChangesSchema,
    output: pageSettingsSchema,
    run: updatePageSettings,
  }),
  qrCode: operation({
    method: 'GET',
    path: '/public-page/qr-code',
    summary: 'The link as a QR code, in two data URLs',
    right: 'company.view',
    input: noInput,
    output: z.object({ png: z.string(), svg: z.string() }),
    async run(scope) {
      const { bookingUrl } = await readCompany(scope);
      const svg = await toString(bookingUrl, { type: 'svg' });
      return {
        png: await toDataURL(bookingUrl, { scale: 20 }),
        svg: `data:image/svg+xml,${encodeURIComponent(svg)}`,
      };
    },
  }),
};
