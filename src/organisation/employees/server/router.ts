import { imageUploadSchema } from '#core/images.ts';
import { allOf, byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { onlyDeactivates } from '#platform/operations/only-deactivates.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import { editingRights } from '../rules/field-rights.ts';
import {
  commissionSchema,
  employeeChangesSchema,
  employeeOptionSchema,
  employeeQuerySchema,
  employeeSchema,
  newEmployeeSchema,
} from '../schemas.ts';
import { readCommission, saveCommission } from './commission.ts';
import { deleteEmployee } from './delete-employee.ts';
import { requireFieldRights } from './guard-access.ts';
import { deletePhoto, rotatePhoto, setPhoto } from './photo.ts';
import { employeeOptions, listEmployees, readEmployee } from './read-employees.ts';
import { createEmployee, refuseOwnEmail, updateEmployee } from './save-employee.ts';

export const employeesRouter = {
  list: operation({
    method: 'GET',
    path: '/employees',
    summary: 'List employees',
    right: 'employees.view',
    input: employeeQuerySchema,
    output: pageOf(employeeSchema),
    run: listEmployees,
  }),
  get: operation({
    method: 'GET',
    path: '/employees/{id}',
    summary: 'Read an employee',
    right: 'employees.view',
    input: byIdSchema,
    output: employeeSchema,
    run: readEmployee,
  }),
  create: operation({
    method: 'POST',
    path: '/employees',
    status: 201,
    summary: 'Add an employee',
    right: 'employees.create',
    input: newEmployeeSchema,
    output: employeeSchema,
    run: (scope, input) => {
      requireFieldRights(scope, input, { isNew: true });
      return createEmployee(scope, input);
    },
  }),
  update: operation({
    method: 'PATCH',
    path: '/employees/{id}',
    whileExpired: onlyDeactivates,
    summary: 'Change an employee. Each field takes its own right',
    right: editingRights,
    input: employeeChangesSchema,
    output: employeeSchema,
    async run(scope, changes) {
      requireFieldRights(scope, changes);
      await refuseOwnEmail(scope, changes);
      return updateEmployee(scope, changes);
    },
  }),
  delete: operation({
    method: 'DELETE',
    path: '/employees/{id}',
    summary: 'Delete an employee, keeping the name in past appointments',
    right: 'employees.create',
    input: byIdSchema,
    output: doneSchema,
    run: deleteEmployee,
  }),
  setPhoto: operation({
    method: 'POST',
    path: '/employees/{id}/image',
    summary: 'Upload an employee’s photo, as the multipart field `file`',
    right: 'employees.edit',
    input: byIdSchema.extend(imageUploadSchema.shape),
    output: employeeSchema,
    run: setPhoto,
  }),
  rotatePhoto: operation({
    method: 'POST',
    path: '/employees/{id}/image/rotate',
    summary: 'Turn an employee’s photo a quarter clockwise',
    right: 'employees.edit',
    input: byIdSchema,
    output: employeeSchema,
    run: rotatePhoto,
  }),
  deletePhoto: operation({
    method: 'DELETE',
    path: '/employees/{id}/image',
    summary: 'Delete an employee’s photo',
    right: 'employees.edit',
    input: byIdSchema,
    output: employeeSchema,
    run: deletePhoto,
  }),
  commission: operation({
    method: 'GET',
    path: '/employees/{id}/commission',
    summary: 'Read an employee’s commission rates',
    right: 'employees.commission',
    input: byIdSchema,
    output: commissionSchema,
    run: readCommission,
  }),
  saveCommission: operation({
    method: 'PATCH',
    path: '/employees/{id}/commission',
    summary: 'Change them, for sales from now on',
    right: 'employees.commission',
    input: commissionSchema.partial().extend(byIdSchema.shape),
    output: commissionSchema,
    run: saveCommission,
  }),
  lookup: operation({
    method: 'GET',
    path: '/lookups/employees',
    summary: 'Every employee’s name and colour, for pickers',
    right: ['employees.view', 'services.view', 'events.view', 'calendar.view'],
    input: noInput,
    output: allOf(employeeOptionSchema),
    run: async (scope) => ({ data: await employeeOptions(scope) }),
  }),
};
