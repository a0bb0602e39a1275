export async function furnishCrm({ api }) {
  const leadId = (await api.leads.create({ name: 'Lead' })).id;
  return {
    leadId,
    opportunityId: (await api.opportunities.create({ name: 'Deal', leadId })).id,
    activityId: (await api.activities.create({ subject: 'Call' })).id,
  };
}

const assigned = ({ employeeId }) => ({ assigneeId: employeeId });
const links = (ids) => ({ ...assigned(ids), leadId: ids.leadId, customerId: ids.customerId });
const about = (ids) => ({ ...assigned(ids), entityType: 'lead', entityId: ids.leadId });

/** The same input for each operation that takes no id but the record's. */
function byId(router, kind, names) {
  const rest = { deletionReason: 'Mistake', activity: 'Replied', scoreChange: 1 };
  return Object.fromEntries(
    names.map((name) => [`${router}.${name}`, (ids) => ({ id: ids[kind], ...rest })]),
  );
}

export const crmInputs = {
  ...byId('leads', 'leadId', ['get', 'delete', 'restore', 'score', 'scores', 'matches']),
  'leads.list': assigned,
  'leads.create': (ids) => ({ name: 'New', ...assigned(ids) }),
  'leads.update': (ids) => ({ id: ids.leadId, ...assigned(ids) }),
  'leads.convert': ({ leadId, customerId }) => ({ id: leadId, customerId }),
  ...byId('opportunities', 'opportunityId', ['get', 'delete', 'restore']),
  'opportunities.list': links,
  'opportunities.pipeline': links,
  'opportunities.forecast': links,
  'opportunities.create': (ids) => ({ name: 'New', ...links(ids) }),
  'opportunities.update': (ids) => ({ id: ids.opportunityId, ...links(ids) }),
  ...byId('activities', 'activityId', ['get', 'delete', 'restore', 'complete']),
  'activities.list': about,
  'activities.overdue': assigned,
  'activities.create': (ids) => ({ subject: 'New', ...about(ids) }),
  'activities.update': (ids) => ({ id: ids.activityId, ...about(ids) }),
  'activities.followUp': (ids) => ({
    id: ids.activityId,
    followUpDate: '2027-04-01',
    newActivity: assigned(ids),
  }),
  'crm.timeline': ({ leadId }) => ({ entityType: 'lead', entityId: leadId }),
  'crm.dashboard': assigned,
};
