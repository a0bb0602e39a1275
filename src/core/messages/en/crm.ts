export const crmErrors = {
  LEAD_ALREADY_CONVERTED: 'This lead is already a customer.',
  ACTIVITY_CLOSED: 'This activity is already completed.',
  ACTIVITY_CLOSED_cancelled: 'This activity was cancelled. Reopen it first.',
  RESTORE_PARENT_FIRST: 'First restore the lead or opportunity that this activity belongs to.',
} as const;

export const crmProblems = {
  leadConverted: 'A lead that has become a customer keeps that status.',
  convertInstead: 'Convert the lead to give it this status.',
  companyCurrency: 'Choose one of the company’s currencies.',
  inactiveEmployee: 'Nothing can be assigned to an inactive employee.',
} as const;
