export const crmErrors = {
  LEAD_ALREADY_CONVERTED: 'Questo lead è già cliente.',
  ACTIVITY_CLOSED: 'Questa attività è già completata.',
  ACTIVITY_CLOSED_cancelled: 'Questa attività è stata annullata. Prima la riapra.',
  RESTORE_PARENT_FIRST:
    'Prima ripristini il lead o l’opportunità a cui appartiene questa attività.',
};

export const crmProblems = {
  leadConverted: 'Un lead diventato cliente mantiene quello stato.',
  convertInstead: 'Converta il lead per dargli questo stato.',
  companyCurrency: 'Scelga una delle valute dell’azienda.',
  inactiveEmployee: 'Non si può assegnare nulla a un collaboratore inattivo.',
};
