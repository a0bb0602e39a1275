import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import type { ServiceFields } from '../schemas.ts';

/** The props of each section of the service form. */
export type FormPart = { form: SchemaForm<ServiceFields> };
