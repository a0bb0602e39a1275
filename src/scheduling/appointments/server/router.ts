import { allOf, byIdSchema, pageOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import { calendarQuerySchema } from '#scheduling/availability/schemas.ts';
import {
  appointmentChangesSchema,
  appointmentSchema,
  cancellationSchema,
  customerAppointmentsQuerySchema,
  newAppointmentSchema,
} from '../schemas.ts';
import { bookAppointment } from './book-appointment.ts';
import { cancelAppointment } from './cancel-appointment.ts';
import { listCustomerAppointments } from './customer-appointments.ts';
import { listAppointments, readAppointment } from './read-appointments.ts';
import { updateAppointment } from './update-appointment.ts';

export const appointmentsRouter = {
  list: operation({
    method: 'GET',
    path: '/appointments',
    summary: 'A location’s appointments between two dates',
    right: 'calendar.view',
    input: calendarQuerySchema,
    output: allOf(appointmentSchema),
    run: listAppointments,
  }),
  ofCustomer: operation({
    method: 'GET',
    path: '/customers/{id}/appointments',
    summary: 'A customer’s appointments, latest first',
    right: 'calendar.view',
    input: customerAppointmentsQuerySchema,
    output: pageOf(appointmentSchema),
    run: listCustomerAppointments,
  }),
  get: operation({
    method: 'GET',
    path: '/appointments/{id}',
    summary: 'Read an appointment',
    right: 'calendar.view',
    input: byIdSchema,
    output: appointmentSchema,
    run: readAppointment,
  }),
  create: operation({
    method: 'POST',
    path: '/appointments',
    status: 201,
    summary: 'Book an appointment',
    right: 'calendar.create',
    idempotent: true,
    input: newAppointmentSchema,
    output: appointmentSchema,
    run: bookAppointment,
  }),
  update: operation({
    method: 'PATCH',
    path: '/appointments/{id}',
    summary: 'Move, resize or edit an appointment',
    right: 'calendar.edit',
    input: appointmentChangesSchema,
    output: appointmentSchema,
    run: updateAppointment,
  }),
  cancel: operation({
    method: 'POST',
    path: '/appointments/{id}/cancel',
    summary: 'Cancel an appointment and free its time',
    right: 'calendar.edit',
    input: cancellationSchema,
    output: appointmentSchema,
    run: cancelAppointment,
  }),
};
