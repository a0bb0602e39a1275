export const crmErrors = {
  LEAD_ALREADY_CONVERTED: 'Este lead ya es cliente.',
  ACTIVITY_CLOSED: 'Esta actividad ya está completada.',
  ACTIVITY_CLOSED_cancelled: 'Esta actividad se canceló. Reábrala primero.',
  RESTORE_PARENT_FIRST: 'Restaure primero el lead o la oportunidad a que pertenece esta actividad.',
};

export const crmProblems = {
  leadConverted: 'Un lead que ya es cliente conserva ese estado.',
  convertInstead: 'Convierta el lead para darle este estado.',
  companyCurrency: 'Elija una de las monedas de la empresa.',
  inactiveEmployee: 'No se puede asignar nada a un empleado inactivo.',
};
