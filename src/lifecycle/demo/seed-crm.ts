import { slugify } from '#core/text.ts';
import { addDays, minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import type { LeadStatus, Stage } from '#relations/crm/rules/states.ts';
import type { NewActivity } from '#relations/crm/schemas/activities.ts';
import type { NewLead } from '#relations/crm/schemas/leads.ts';
import { convertLead } from '#relations/crm/server/convert-lead.ts';
import { deleteItem } from '#relations/crm/server/deleted-items.ts';
import { createActivity } from '#relations/crm/server/save-activity.ts';
import { createLead, scoreLead, updateLead } from '#relations/crm/server/save-lead.ts';
import { createOpportunity, updateOpportunity } from '#relations/crm/server/save-opportunity.ts';
import type { DemoSalon } from './seed-people.ts';

type Story = {
  lead: NewLead;
  daysAgo: number;
  status?: LeadStatus;
  followUpIn?: number;
  deal?: { name: string; forints: number; stage: Stage; closesIn: number; lostReason?: string };
  next?: Pick<NewActivity, 'subject' | 'type' | 'priority'> & { inDays: number };
};

const stories: Story[] = [
  {
    lead: { name: 'Nóra Pintér', source: 'referral', tags: ['wedding'], score: 60 },
    daysAgo: 70,
    status: 'converted',
    deal: { name: 'Bridal hair and trial', forints: 145_000, stage: 'closed_won', closesIn: -45 },
  },
  {
    lead: { name: 'Gábor Hajdu', companyName: 'Margit Hotel', source: 'cold_call' },
    daysAgo: 55,
    status: 'lost',
    deal: {
      name: 'In-room styling',
      forints: 600_000,
      stage: 'closed_lost',
      closesIn: -30,
      lostReason: 'Price',
    },
  },
  {
    lead: {
      name: 'Lilla Somogyi',
      companyName: 'Tisza Theatre',
      source: 'partner',
      tags: ['business'],
      score: 70,
    },
    daysAgo: 40,
    status: 'converted',
    deal: { name: 'Opening night styling', forints: 280_000, stage: 'closed_won', closesIn: 0 },
  },
  {
    lead: {
      name: 'Petra Vincze',
      companyName: 'Northlight Software',
      jobTitle: 'Office manager',
      source: 'website',
      tags: ['business'],
      score: 55,
    },
    daysAgo: 25,
    status: 'qualified',
    followUpIn: 2,
    deal: { name: 'Gift cards for 40 staff', forints: 800_000, stage: 'negotiation', closesIn: 12 },
    next: { subject: 'Agree the discount', type: 'meeting', priority: 'high', inDays: 2 },
  },
  {
    lead: { name: 'Dóra Halász', source: 'social_media', tags: ['wedding'], score: 40 },
    daysAgo: 18,
    status: 'qualified',
    followUpIn: -2,
    deal: { name: 'Wedding party of six', forints: 210_000, stage: 'proposal', closesIn: 30 },
    next: { subject: 'Ask about the offer', type: 'call', inDays: -2 },
  },
  {
    lead: {
      name: 'Márton Bakos',
      companyName: 'Bakos Photo',
      source: 'event',
      tags: ['business'],
      score: 20,
    },
    daysAgo: 12,
    status: 'contacted',
    followUpIn: -1,
    deal: { name: 'Catalogue shoot', forints: 160_000, stage: 'qualification', closesIn: 50 },
    next: { subject: 'Send the day rates', type: 'email', inDays: 0 },
  },
  { lead: { name: 'Kinga Orosz', source: 'advertisement' }, daysAgo: 8, status: 'unqualified' },
  {
    lead: { name: 'Vera Sipos', companyName: 'Buda Dance School', source: 'referral', score: 10 },
    daysAgo: 3,
    followUpIn: 4,
    deal: { name: 'Gala hair and nails', forints: 190_000, stage: 'prospecting', closesIn: 65 },
  },
  {
    lead: { name: 'Hanna Weber', source: 'website', tags: ['wedding'] },
    daysAgo: 1,
    followUpIn: 1,
  },
];

/** Leads at every step, from a first enquiry to a sale. */
export async function seedCrm(scope: StaffScope, { employees }: DemoSalon): Promise<void> {
  const today = await todayAt(scope);
  const ago = (days: number): StaffScope => ({
    ...scope,
    now: new Date(minutesAfter(scope.now, -days * minutesPerDay)),
  });
  for (const [index, { lead, daysAgo, status, followUpIn, deal, next }] of stories.entries()) {
    const assigneeId = employees[index % 3 === 2 ? 1 : 0]?.id;
    const { id } = await createLead(ago(daysAgo), {
      ...lead,
      assigneeId,
      email: `${slugify(lead.name)}@example.test`,
      phone: `+3670555010${index}`,
      emailConsent: index % 2 === 0,
    });
    const about = { entityType: 'lead', entityId: id, assigneeId } as const;
    if (status) {
      await createActivity(ago(daysAgo - 1), {
        ...about,
        subject: 'First call',
        type: 'call',
        status: 'completed',
        outcome: deal ? 'Interested, wants prices' : 'Lives too far away',
      });
      if (deal)
        await scoreLead(ago(daysAgo - 2), { id, activity: 'Asked for prices', scoreChange: 15 });
      if (status === 'converted') await convertLead(ago(daysAgo - 5), { id });
      else await updateLead(ago(daysAgo - 3), { id, status });
    }
    if (followUpIn) await updateLead(scope, { id, nextFollowUpDate: addDays(today, followUpIn) });
    if (next) {
      const { inDays, ...activity } = next;
      await createActivity(ago(3), { ...about, ...activity, dueDate: addDays(today, inDays) });
    }
    if (!deal) continue;
    const { name, forints, stage, closesIn, lostReason } = deal;
    const opportunity = await createOpportunity(ago(daysAgo - 2), {
      name,
      assigneeId,
      leadId: id,
      value: forints * 100,
      expectedCloseDate: addDays(today, closesIn),
    });
    await updateOpportunity(ago(Math.max(0, -closesIn)), { id: opportunity.id, stage, lostReason });
  }
  const { id } = await createLead(ago(9), { name: 'Dora Halasz', source: 'website' });
  await deleteItem(ago(8), 'lead', { id, deletionReason: 'Entered twice' });
}
