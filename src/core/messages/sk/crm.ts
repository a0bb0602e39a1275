export const crmErrors = {
  LEAD_ALREADY_CONVERTED: 'Tento záujemca už je zákazníkom.',
  ACTIVITY_CLOSED: 'Táto aktivita je už dokončená.',
  ACTIVITY_CLOSED_cancelled: 'Táto aktivita bola zrušená. Najprv ju znova otvorte.',
  RESTORE_PARENT_FIRST: 'Najprv obnovte záujemcu alebo príležitosť, ku ktorej táto aktivita patrí.',
};

export const crmProblems = {
  leadConverted: 'Záujemcovi, ktorý sa stal zákazníkom, tento stav zostáva.',
  convertInstead: 'Tento stav záujemca získa, keď ho zmeníte na zákazníka.',
  companyCurrency: 'Vyberte jednu z mien firmy.',
  inactiveEmployee: 'Neaktívnemu zamestnancovi nemožno nič prideliť.',
};
