import type { PublicCompany } from '../schemas.ts';

/** What each view of the public page is given. `token` is the last part of its address, or empty. */
export type ViewProps = { slug: string; token: string; company: PublicCompany };
