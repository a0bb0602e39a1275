import { allRights } from '#core/rights.ts';
import { operation, outsideOperation } from '#platform/operations/operation.ts';
import {
  acceptedEventsSchema,
  acceptedServicesSchema,
  promptSchema,
  proposedEventsSchema,
  proposedServicesSchema,
  proposedSetupSchema,
  proposedTemplateSchema,
  proposedTextSchema,
  savedDraftsSchema,
  templateRequestSchema,
  textRequestSchema,
} from '../schemas.ts';
import { eventsQuestion, servicesQuestion } from './catalogue-questions.ts';
import { consult } from './consult.ts';
import { saveEventDrafts, saveServiceDrafts } from './save-drafts.ts';
import { setupQuestion } from './setup-question.ts';
import { templateQuestion } from './template-question.ts';
import { textQuestion } from './text-question.ts';

const asking = { method: 'POST', limit: { hits: 20, minutes: 1 } } as const;
const anyWriting = allRights.filter((right) => /\.(edit|create)$/.test(right));

/** What asks the model saves nothing. */
export const assistantsRouter = {
  setup: outsideOperation({
    ...asking,
    path: '/assistants/setup',
    summary: 'Propose first settings from a description',
    right: 'company.edit',
    input: promptSchema,
    output: proposedSetupSchema,
    run: consult(setupQuestion),
  }),
  services: outsideOperation({
    ...asking,
    path: '/assistants/services',
    summary: 'Propose services from a description or a price list',
    right: 'services.create',
    input: promptSchema,
    output: proposedServicesSchema,
    run: consult(servicesQuestion),
  }),
  events: outsideOperation({
    ...asking,
    path: '/assistants/events',
    summary: 'Propose events from a description or a timetable',
    right: 'events.create',
    input: promptSchema,
    output: proposedEventsSchema,
    run: consult(eventsQuestion),
  }),
  text: outsideOperation({
    ...asking,
    path: '/assistants/text',
    summary: 'Write, improve, shorten or translate a text',
    right: anyWriting,
    input: textRequestSchema,
    output: proposedTextSchema,
    run: consult(textQuestion),
  }),
  template: outsideOperation({
    ...asking,
    path: '/assistants/template',
    summary: 'Write or translate a notification template',
    right: ['templates.edit', 'templates.create'],
    input: templateRequestSchema,
    output: proposedTemplateSchema,
    run: consult(templateQuestion),
  }),
  saveServices: operation({
    method: 'POST',
    path: '/service-batches',
    status: 201,
    summary: 'Create several services, all or none',
    right: 'services.create',
    idempotent: true,
    input: acceptedServicesSchema,
    output: savedDraftsSchema,
    run: saveServiceDrafts,
  }),
  saveEvents: operation({
    method: 'POST',
    path: '/event-batches',
    status: 201,
    summary: 'Create several events, all or none',
    right: 'events.create',
    idempotent: true,
    input: acceptedEventsSchema,
    output: savedDraftsSchema,
    run: saveEventDrafts,
  }),
};
