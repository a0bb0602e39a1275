export const csv = (...lines) => new File([lines.join('\r\n')], 'list.csv');

/** Imports these lines. A last argument that is an object holds the options. */
export function importer({ api }, kind) {
  return (...lines) => {
    const { answers, mapping, ...options } = typeof lines.at(-1) === 'object' ? lines.pop() : {};
    return api.imports[kind]({
      file: csv(...lines),
      answers: answers && JSON.stringify(answers),
      mapping: mapping && JSON.stringify(mapping),
      ...options,
    });
  };
}

export const countsOf = ({ created, updated, unchanged, skippedCount }) => [
  created,
  updated,
  unchanged,
  skippedCount,
];

export const freshaClients = [
  'Client ID,First Name,Last Name,Full Name,Blocked,Block Reason,Gender,Mobile Number,Telephone,Email,Accepts Marketing,Accepts SMS Marketing,Address,Apartement Suite,Area,City,State,Post Code,Date of Birth,Added,Note,Referral Source,Staff alert',
  '101,Petra,Molnár,Petra Molnár,No,,Female,36205550101,,petra@example.test,Yes,No,Fő utca 2.,3/4,,Győr,,9021,1988-03-07,45000,"Likes tea, no sugar",Walk-In,Nickel',
  '102,Tom,Baker,Tom Baker,Yes,Rude,Male,447400123456,,,No,No,,,,,,,,2024-05-01,,,',
];

export const freshaVisitHeader =
  'Appt. ref.,Client,Team member,Status,Created date,Scheduled date,Cancelled date,Category,Service,Duration (mins),Appt. slot,Created by,Cancelled by,Location,Net sales,Cancellation reason,Fees charged,Prepayments';

export function freshaVisit({
  ref,
  client = 'Petra Molnár',
  member = 'Anna',
  status = 'New',
  day,
  slot,
  service = 'Haircut',
  sales = 0,
}) {
  return `${ref},${client},${member},${status},"02 Jan 2020, 9:15am","${day}, 12:00am",,Hair,${service},1h 10min,${slot},Olga,,Main Street,${sales},,0,0`;
}

export async function furnishImports(salon) {
  return { importId: (await importer(salon, 'customers')('Name', 'Imported')).id };
}

const ofImport = ({ importId }) => ({ id: importId });

export const importInputs = {
  'imports.get': ofImport,
  'imports.skipped': ofImport,
  'imports.undo': ofImport,
  'privacy.export': ({ customerId }) => ({ id: customerId }),
  'privacy.erase': ({ customerId }) => ({ id: customerId }),
  'exports.appointments': ({ locationId }) => ({ locationId }),
  'exports.invoices': ({ locationId }) => ({ locationId }),
  'exports.services': ({ serviceCategoryId }) => ({ categoryId: serviceCategoryId }),
  'exports.vouchers': ({ customerId }) => ({ customerId }),
  'exports.leads': ({ employeeId }) => ({ assigneeId: employeeId }),
  'exports.opportunities': ({ employeeId }) => ({ assigneeId: employeeId }),
};
