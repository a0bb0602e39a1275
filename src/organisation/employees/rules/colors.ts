/** The first is the default. */
export const employeeColors = [
  '#027be3',
  '#0f8b76',
  '#5c940d',
  '#e8590c',
  '#d6336c',
  '#9c36b5',
  '#5f3dc4',
] as const;
