export const crmErrors = {
  LEAD_ALREADY_CONVERTED: 'Ez az érdeklődő már ügyfél.',
  ACTIVITY_CLOSED: 'Ez a tevékenység már be van fejezve.',
  ACTIVITY_CLOSED_cancelled: 'Ezt a tevékenységet visszavonták. Előbb nyissa újra.',
  RESTORE_PARENT_FIRST:
    'Előbb állítsa vissza az érdeklődőt vagy a lehetőséget, amelyhez a tevékenység tartozik.',
};

export const crmProblems = {
  leadConverted: 'Az ügyféllé vált érdeklődő állapota nem módosítható.',
  convertInstead: 'Ehhez az állapothoz alakítsa ügyféllé az érdeklődőt.',
  companyCurrency: 'Válasszon a cég pénznemei közül.',
  inactiveEmployee: 'Inaktív munkatárs nem lehet felelős.',
};
