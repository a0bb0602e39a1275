/** Of a seat, and of its payment. */
export const statusColors = {
  registered: 'blue',
  confirmed: 'green',
  waitingList: 'yellow',
  'no-show': 'red',
  cancelled: 'gray',
  paid: 'green',
  pending: 'yellow',
  overdue: 'red',
  required: 'gray',
  notRequired: 'gray',
};
