export const crmErrors = {
  LEAD_ALREADY_CONVERTED: 'Dieser Lead ist bereits Kunde.',
  ACTIVITY_CLOSED: 'Diese Aktivität ist bereits erledigt.',
  ACTIVITY_CLOSED_cancelled: 'Diese Aktivität wurde abgebrochen. Öffnen Sie sie zuerst wieder.',
  RESTORE_PARENT_FIRST:
    'Stellen Sie zuerst den Lead oder die Verkaufschance zu dieser Aktivität wieder her.',
};

export const crmProblems = {
  leadConverted: 'Ein Lead, der Kunde geworden ist, behält diesen Status.',
  convertInstead: 'Wandeln Sie den Lead um, damit er diesen Status erhält.',
  companyCurrency: 'Wählen Sie eine der Währungen des Unternehmens.',
  inactiveEmployee: 'Inaktiven Mitarbeitern lässt sich nichts zuweisen.',
};
