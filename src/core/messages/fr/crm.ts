export const crmErrors = {
  LEAD_ALREADY_CONVERTED: 'Ce prospect est déjà client.',
  ACTIVITY_CLOSED: 'Cette activité est déjà terminée.',
  ACTIVITY_CLOSED_cancelled: 'Cette activité a été annulée. Rouvrez-la d’abord.',
  RESTORE_PARENT_FIRST:
    'Restaurez d’abord le prospect ou l’opportunité dont dépend cette activité.',
};

export const crmProblems = {
  leadConverted: 'Un prospect devenu client garde ce statut.',
  convertInstead: 'Convertissez le prospect pour lui donner ce statut.',
  companyCurrency: 'Choisissez l’une des devises de l’entreprise.',
  inactiveEmployee: 'Rien ne peut être attribué à un collaborateur inactif.',
};
