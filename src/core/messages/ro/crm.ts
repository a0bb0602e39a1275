export const crmErrors = {
  LEAD_ALREADY_CONVERTED: 'Acest prospect este deja client.',
  ACTIVITY_CLOSED: 'Această activitate este deja finalizată.',
  ACTIVITY_CLOSED_cancelled: 'Această activitate a fost anulată. Redeschideți-o mai întâi.',
  RESTORE_PARENT_FIRST:
    'Restaurați mai întâi prospectul sau oportunitatea de care ține această activitate.',
};

export const crmProblems = {
  leadConverted: 'Un prospect devenit client își păstrează această stare.',
  convertInstead: 'Convertiți prospectul pentru a-i da această stare.',
  companyCurrency: 'Alegeți una dintre monedele firmei.',
  inactiveEmployee: 'Unui angajat inactiv nu i se poate atribui nimic.',
};
