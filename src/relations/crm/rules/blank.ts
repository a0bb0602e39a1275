import type { ActivityFields } from '../schemas/activities.ts';
import type { LeadFields } from '../schemas/leads.ts';
import type { OpportunityFields } from '../schemas/opportunities.ts';
import { usualProbability } from './states.ts';

export const blankLead: LeadFields = {
  name: '',
  email: null,
  phone: null,
  companyName: null,
  jobTitle: null,
  website: null,
  source: 'other',
  status: 'new',
  score: 0,
  assigneeId: null,
  notes: null,
  tags: [],
  address: { street: null, city: null, zip: null, state: null, country: null },
  nextFollowUpDate: null,
  emailConsent: false,
};

export const blankOpportunity: Omit<OpportunityFields, 'currency'> = {
  name: '',
  description: null,
  value: 0,
  probability: usualProbability.prospecting,
  stage: 'prospecting',
  expectedCloseDate: null,
  lostReason: null,
  assigneeId: null,
  companyName: null,
  contactPerson: null,
  source: 'other',
  tags: [],
  leadId: null,
  customerId: null,
};

export const blankActivity: ActivityFields = {
  subject: '',
  type: 'task',
  description: null,
  dueDate: null,
  status: 'pending',
  priority: 'medium',
  assigneeId: null,
  entityType: null,
  entityId: null,
  tags: [],
  outcome: null,
  notes: null,
};
