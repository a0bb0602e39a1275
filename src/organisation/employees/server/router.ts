import { allOf, byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import {
  employeeChangesSchema,
  employeeOptionSchema,
  employeeQuerySchema,
  employeeSchema,
  newEmployeeSchema,
} from '../schemas.ts';
import { deleteEmployee } from './delete-employee.ts';
import { employeeOptions, listEmployees, readEmployee } from './read-employees.ts';
import { createEmployee, updateEmployee } from './save-employee.ts';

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
    run: createEmployee,
  }),
  update: operation({
    method: 'PATCH',
    path: '/employees/{id}',
    summary: 'Change an employee',
    right: 'employees.edit',
    input: employeeChangesSchema,
    output: employeeSchema,
    run: updateEmployee,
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
  lookup: operation({
    method: 'GET',
    path: '/lookups/employees',
    summary: 'Every employee’s name and colour, for pickers',
    right: ['employees.view', 'services.view', 'calendar.view'],
    input: noInput,
    output: allOf(employeeOptionSchema),
    run: async (scope) => ({ data: await employeeOptions(scope) }),
  }),
};
