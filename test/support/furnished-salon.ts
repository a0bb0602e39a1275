import sharp from 'sharp';
import { runMessaging } from '#messaging/notifications/server/jobs.ts';
import { apiAccessInputs, furnishApiAccess } from '#test/support/api-access.ts';
import { crmInputs, furnishCrm } from '#test/support/crm.ts';
import { furnishImports, importInputs } from '#test/support/imports.ts';
import { buyer, post, taxed } from '#test/support/invoices.ts';
import { furnishMail, mailInputs } from '#test/support/mail-inputs.ts';
import { createSalon, tuesday } from '#test/support/salon.ts';
import { billing, newEmail } from '#test/support/samples.ts';
import { furnishShop, shopInputs } from '#test/support/shop.ts';
import { furnishStock, stockInputs } from '#test/support/stock.ts';
import { furnishStorefront, storefrontInputs } from '#test/support/storefront.ts';
import { furnishSubscription, subscriptionInputs } from '#test/support/subscription.ts';
import { furnishTill, tillInputs } from '#test/support/till.ts';

export const day = { from: '2027-03-02', to: '2027-03-02' };
const shift = { weekday: 1, start: '09:00', end: '10:00' };
export const file = new File(['x'], 'upload.png');

const blockOf = ({ locationId, employeeId }) => ({
  locationId,
  employeeId,
  type: 'break',
  start: tuesday('06:00'),
  end: tuesday('07:00'),
});
const seriesOf = ({ locationId, customerId, serviceId, employeeId }) => ({
  locationId,
  customerId,
  start: tuesday('15:00'),
  repeat,
  items: [{ serviceId, employeeId }],
});
const eventLists = ({ locationId, resourceId, customerId }) => ({
  locationIds: [locationId],
  resources: [{ resourceId, quantity: 1 }],
  dedicatedUsers: [customerId],
});
const yoga = { name: 'Yoga', durationMinutes: 30, paymentType: 'free' };
const dateOf = ({ eventId, locationId, employeeId }) => ({
  eventId,
  locationId,
  employeeId,
  start: tuesday('16:00'),
});
const repeat = { unit: 'day', count: 2 };

/** A salon with one record of each kind, by the name that an input gives its id. */
export async function furnishedSalon(options) {
  const salon = await createSalon(options);
  const visit = await salon.bookOnline(tuesday('09:00'));
  const colleague = await salon.signInWith([]);
  const task = await colleague.api.tasks.create({ title: 'Call', assigneeId: salon.ownerId });
  const file = new File(
    [
      await sharp({ create: { width: 2, height: 2, channels: 3, background: 'red' } })
        .png()
        .toBuffer(),
    ],
    'photo.png',
  );
  const ids = {
    locationId: salon.locationId,
    revenueTypeId: (await salon.api.company.createRevenueType({ name: 'Rent' })).id,
    employeeId: salon.employee.id,
    permissionCategoryId: (await salon.api.permissions.create({ name: 'Desk' })).id,
    otherPermissionCategoryId: (await salon.api.permissions.create({ name: 'Floor' })).id,
    serviceId: salon.service.id,
    serviceCategoryId: (await salon.api.serviceCategories.create({ name: 'Hair' })).id,
    productId: (await salon.api.products.create({ name: 'Wax', unit: 'pc' })).id,
    taskId: task.id,
    noticeId: (await salon.api.notices.list()).data[0].id,
    resourceId: (await salon.api.resources.create({ name: 'Room' })).id,
    periodId: (
      await salon.api.bookingPeriods.create({ name: 'Open', locationIds: [salon.locationId] })
    ).id,
    entryId: (
      await salon.api.waitingList.create({
        locationId: salon.locationId,
        customerId: salon.customer.id,
        serviceId: salon.service.id,
      })
    ).id,
    feedCompanyId: salon.companyId,
    feedToken: (await salon.api.calendarFeeds.create()).url.split('/').at(-2),
    customerId: salon.customer.id,
    duplicateId: (await salon.api.customers.create({ name: 'Duplicate' })).id,
    commentId: (await salon.api.customers.addComment({ id: salon.customer.id, text: 'Hello' })).id,
    appointmentId: visit.id,
    noteId: (await salon.api.appointments.addNote({ id: visit.id, file })).id,
    blockId: (
      await salon.api.blocks.create(
        blockOf({ locationId: salon.locationId, employeeId: salon.employee.id }),
      )
    ).id,
    itemId: (await salon.api.appointments.get(visit)).items[0].id,
    token: visit.manageUrl.split('/').at(-1),
  };
  ids.eventId = (await salon.api.events.create({ ...yoga, locationIds: [ids.locationId] })).id;
  ids.occurrenceId = (await salon.api.occurrences.create(dateOf(ids))).data[0].id;
  ids.participantId = (
    await salon.api.occurrences.addParticipant({ id: ids.occurrenceId, guestName: 'Guest' })
  ).id;
  Object.assign(ids, await furnishTill(salon, ids));
  Object.assign(ids, await furnishStock(salon, ids));
  Object.assign(ids, await furnishMail(salon));
  Object.assign(ids, await furnishShop(salon));
  Object.assign(ids, await furnishCrm(salon));
  Object.assign(ids, await furnishImports(salon));
  Object.assign(ids, await furnishSubscription(salon));
  Object.assign(ids, await furnishApiAccess(salon, ids));
  await salon.api.company.saveBilling(billing);
  ids.invoicedId = (await post(salon, [taxed(100)])).id;
  const invoice = await salon.api.invoices.create({ transactionId: ids.invoicedId, buyer });
  Object.assign(ids, { invoiceId: invoice.id, sellerId: invoice.sellerId });
  Object.assign(ids, await furnishStorefront(salon, ids));
  ids.templateId = (await salon.api.templates.lookup()).data[0].id;
  ids.deviceId = (await salon.api.sms.pair({ name: 'Desk', phone: '+36301112222' })).deviceId;
  await runMessaging(salon.runtime, salon.companyId);
  ids.messageId = (await salon.api.messages.list({})).data[0].id;
  return { ...salon, ids };
}

const serviceLists = ({
  serviceCategoryId,
  locationId,
  employeeId,
  resourceId,
  productId,
  templateId,
}) => ({
  templateId,
  categoryId: serviceCategoryId,
  locationIds: [locationId],
  localPrices: [{ locationId, currency: null, prices: { basic: 1 } }],
  employeeIds: [employeeId],
  employeeTerms: [{ employeeId, durationMinutes: 10 }],
  resources: [{ resourceId, quantity: 1 }],
  products: [{ productId, quantity: 1 }],
});

const resourceLists = ({ locationId, employeeId, productId }) => ({
  inUse: [{ locationId, quantity: 1 }],
  employeeIds: [employeeId],
  productIds: [productId],
});

const periodLists = ({ locationId, employeeId, customerId, serviceId }) => ({
  locationIds: [locationId],
  employeeIds: [employeeId],
  dedicatedUsers: [customerId],
  dedicatedServices: [serviceId],
});
const wishOf = ({ customerId, serviceId, employeeId }) => ({ customerId, serviceId, employeeId });

/** For each operation that takes ids, an input that is valid with our own. Each id is then swapped for theirs. */
/** A sound input for each operation that takes an id. */
export const inputs = {
  ...mailInputs,
  ...stockInputs,
  ...tillInputs,
  ...crmInputs,
  ...shopInputs,
  ...subscriptionInputs,
  'company.renameRevenueType': ({ revenueTypeId }) => ({ id: revenueTypeId, name: 'Changed' }),
  'company.deleteRevenueType': ({ revenueTypeId }) => ({ id: revenueTypeId }),
  'locations.get': ({ locationId }) => ({ id: locationId }),
  'locations.update': ({ locationId }) => ({ id: locationId, name: 'Changed' }),
  'locations.delete': ({ locationId }) => ({ id: locationId }),
  'locations.uploadPhoto': ({ locationId }) => ({ id: locationId }),
  'locations.deletePhoto': ({ locationId }) => ({ id: locationId }),
  'employees.get': ({ employeeId }) => ({ id: employeeId }),
  'employees.create': ({ locationId, permissionCategoryId }) => ({
    permissionCategoryId,
    name: 'New',
    email: newEmail(),
    baseLocationId: locationId,
    workingHours: [{ ...shift, locationId }],
  }),
  'employees.update': ({ employeeId, locationId, permissionCategoryId }) => ({
    id: employeeId,
    permissionCategoryId,
    alternateHours: [{ ...shift, locationId }],
    upcomingHours: [
      {
        date: '2027-05-01',
        workingHours: [{ ...shift, locationId }],
        alternateHours: [{ ...shift, locationId }],
      },
    ],
    baseLocationId: locationId,
    specialHours: [{ date: '2027-04-01', periods: [{ ...shift, locationId }] }],
  }),
  'employees.delete': ({ employeeId }) => ({ id: employeeId }),
  'employees.setPhoto': ({ employeeId }) => ({ id: employeeId }),
  'employees.rotatePhoto': ({ employeeId }) => ({ id: employeeId }),
  'employees.deletePhoto': ({ employeeId }) => ({ id: employeeId }),
  'access.generatePassword': ({ employeeId }) => ({ id: employeeId }),
  'access.invite': ({ employeeId }) => ({ id: employeeId }),
  'permissions.get': ({ permissionCategoryId }) => ({ id: permissionCategoryId }),
  'permissions.update': ({ permissionCategoryId }) => ({
    id: permissionCategoryId,
    name: 'Changed',
  }),
  'permissions.delete': ({ permissionCategoryId, otherPermissionCategoryId }) => ({
    id: permissionCategoryId,
    moveToId: otherPermissionCategoryId,
  }),
  'customers.get': ({ customerId }) => ({ id: customerId }),
  'customers.update': ({ customerId }) => ({ id: customerId, name: 'Changed' }),
  'customers.merge': ({ customerId, duplicateId }) => ({ id: customerId, duplicateId }),
  'customers.comments': ({ customerId }) => ({ id: customerId }),
  'customers.addComment': ({ customerId, commentId }) => ({
    id: customerId,
    parentId: commentId,
    text: 'Reply',
  }),
  'customers.deleteComment': ({ customerId, commentId }) => ({ id: customerId, commentId }),
  'customers.ratings': ({ customerId }) => ({ id: customerId }),
  'customers.addRating': ({ customerId }) => ({ id: customerId, stars: 5 }),
  'appointments.ofCustomer': ({ customerId }) => ({ id: customerId }),
  'customers.delete': ({ customerId }) => ({ id: customerId }),
  'services.get': ({ serviceId }) => ({ id: serviceId }),
  'services.list': ({ serviceCategoryId }) => ({ categoryId: serviceCategoryId }),
  'services.create': (ids) => ({
    name: 'New',
    durationMinutes: 5,
    prices: { basic: 1 },
    ...serviceLists(ids),
  }),
  'services.update': (ids) => ({ id: ids.serviceId, ...serviceLists(ids) }),
  'services.delete': ({ serviceId }) => ({ id: serviceId }),
  'services.offer': ({ serviceId, employeeId }) => ({ employeeId, add: [serviceId] }),
  'services.arrange': ({ serviceId }) => ({ ids: [serviceId] }),
  'serviceCategories.update': ({ serviceCategoryId }) => ({
    id: serviceCategoryId,
    name: 'Changed',
  }),
  'serviceCategories.delete': ({ serviceCategoryId }) => ({ id: serviceCategoryId }),
  'serviceCategories.arrange': ({ serviceCategoryId }) => ({ ids: [serviceCategoryId] }),
  'events.get': ({ eventId }) => ({ id: eventId }),
  'events.create': (ids) => ({ ...yoga, ...eventLists(ids) }),
  'events.update': (ids) => ({ id: ids.eventId, ...eventLists(ids) }),
  'events.delete': ({ eventId }) => ({ id: eventId }),
  'occurrences.list': ({ locationId }) => ({ locationId, ...day }),
  'occurrences.ofCustomer': ({ customerId }) => ({ id: customerId }),
  'occurrences.ofEvent': ({ eventId }) => ({ id: eventId }),
  'occurrences.get': ({ occurrenceId }) => ({ id: occurrenceId }),
  'occurrences.create': dateOf,
  'occurrences.preview': dateOf,
  'occurrences.update': ({ occurrenceId, employeeId }) => ({ id: occurrenceId, employeeId }),
  'occurrences.cancel': ({ occurrenceId }) => ({ id: occurrenceId }),
  'occurrences.restore': ({ occurrenceId }) => ({ id: occurrenceId }),
  'occurrences.participants': ({ occurrenceId }) => ({ id: occurrenceId }),
  'occurrences.addParticipant': ({ occurrenceId, customerId }) => ({
    id: occurrenceId,
    customerId,
  }),
  'occurrences.updateParticipant': ({ occurrenceId, participantId }) => ({
    id: occurrenceId,
    participantId,
    status: 'confirmed',
  }),
  'products.get': ({ productId }) => ({ id: productId }),
  'products.create': ({ locationId }) => ({
    name: 'New',
    unit: 'pc',
    localPrices: [{ locationId, currency: null, price: 1 }],
  }),
  'products.update': ({ productId, locationId }) => ({
    id: productId,
    localPrices: [{ locationId, currency: null, price: 1 }],
  }),
  'products.delete': ({ productId }) => ({ id: productId }),
  ...Object.fromEntries(
    'get update delete issue send changeStatus cancel cancelStorno download pdf ubl regeneratePdf'
      .split(' ')
      .map((name) => [
        `invoices.${name}`,
        ({ invoiceId }) => ({ id: invoiceId, reason: 'Mistake', status: 'paid' }),
      ]),
  ),
  'invoices.list': ({ locationId }) => ({ locationId }),
  'invoices.statistics': ({ locationId }) => ({ locationId }),
  'invoices.proposal': ({ locationId, customerId, invoiceId }) => ({
    locationId,
    customerId,
    advanceId: invoiceId,
  }),
  'invoices.ofTransaction': ({ invoicedId }) => ({ transactionId: invoicedId }),
  'invoices.create': ({ invoicedId }) => ({ transactionId: invoicedId, buyer }),
  'invoices.createStorno': (ids) => ({
    originalInvoiceId: ids.invoiceId,
    transactionId: ids.invoicedId,
  }),
  'invoiceSettings.update': ({ sellerId }) => ({ sellerId, paymentDays: 1 }),
  'invoiceSettings.previewNumber': ({ sellerId }) => ({ sellerId, format: '{N}' }),
  'invoiceSettings.validateProvider': ({ sellerId }) => ({ sellerId, providerType: 'builtIn' }),
  'invoiceSettings.testEmail': ({ sellerId }) => ({ sellerId, testEmail: newEmail() }),
  'templates.get': ({ templateId }) => ({ id: templateId }),
  'templates.update': ({ templateId }) => ({ id: templateId, name: 'Changed' }),
  'templates.delete': ({ templateId }) => ({ id: templateId }),
  'notifications.updateSettings': ({ templateId }) => ({
    rules: { created: { email: true, sms: true, templateId } },
  }),
  'messages.list': ({ customerId, appointmentId }) => ({ customerId, appointmentId }),
  'messages.get': ({ messageId }) => ({ id: messageId }),
  'messages.resend': ({ messageId }) => ({ id: messageId }),
  'sms.pair': ({ deviceId }) => ({ deviceId, name: 'Desk', phone: '+36301112222' }),
  'sms.deactivateDevice': ({ deviceId }) => ({ id: deviceId }),
  'sms.deleteDevice': ({ deviceId }) => ({ id: deviceId }),
  'appointments.reachable': ({ customerId }) => ({ id: customerId }),
  'tasks.get': ({ taskId }) => ({ id: taskId }),
  'tasks.create': ({ employeeId }) => ({ title: 'New', assigneeId: employeeId }),
  'tasks.update': ({ taskId, employeeId }) => ({ id: taskId, assigneeId: employeeId }),
  'tasks.delete': ({ taskId }) => ({ id: taskId }),
  'notices.markRead': ({ noticeId }) => ({ id: noticeId }),
  'resources.get': ({ resourceId }) => ({ id: resourceId }),
  'resources.create': (ids) => ({ name: 'New', ...resourceLists(ids) }),
  'resources.update': (ids) => ({ id: ids.resourceId, totalQuantity: 1, ...resourceLists(ids) }),
  'resources.delete': ({ resourceId }) => ({ id: resourceId }),
  'resources.assign': ({ resourceId, employeeId }) => ({ id: resourceId, employeeId }),
  'resources.unassign': ({ resourceId, employeeId }) => ({ id: resourceId, employeeId }),
  'home.attention': ({ locationId }) => ({ locationId }),
  'home.unpaid': ({ locationId }) => ({ locationId }),
  ...Object.fromEntries(
    ['revenue', 'visits', 'customers', 'occupancy', 'export'].map((name) => [
      `analytics.${name}`,
      ({ locationId }) => ({ locationId, ...day, table: 'time', format: 'csv' }),
    ]),
  ),
  ...Object.fromEntries(
    ['rows', 'exportRows'].map((name) => [
      `analytics.${name}`,
      ({ locationId, serviceId, productId, employeeId }) => ({
        locationId,
        serviceId,
        productId,
        employeeId,
        ...day,
        figure: 'revenue',
        format: 'csv',
      }),
    ]),
  ),
  'home.schedule': ({ locationId }) => ({ locationId }),
  'home.classes': ({ locationId }) => ({ locationId }),
  'home.working': ({ locationId }) => ({ locationId }),
  'bookingPeriods.get': ({ periodId }) => ({ id: periodId }),
  'bookingPeriods.create': (ids) => ({ name: 'New', ...periodLists(ids) }),
  'bookingPeriods.update': (ids) => ({ id: ids.periodId, ...periodLists(ids) }),
  'bookingPeriods.delete': ({ periodId }) => ({ id: periodId }),
  'waitingList.list': ({ locationId }) => ({ locationId }),
  'waitingList.count': ({ locationId }) => ({ locationId }),
  'waitingList.get': ({ entryId }) => ({ id: entryId }),
  'waitingList.create': (ids) => ({
    locationId: ids.locationId,
    ...wishOf(ids),
    allowDuplicate: true,
  }),
  'waitingList.update': (ids) => ({ id: ids.entryId, ...wishOf(ids) }),
  'waitingList.delete': ({ entryId }) => ({ id: entryId }),
  'waitingList.book': ({ entryId, employeeId }) => ({
    id: entryId,
    employeeId,
    start: tuesday('13:00'),
  }),
  'calendarFeeds.read': ({ feedCompanyId, feedToken }) => ({
    companyId: feedCompanyId,
    token: feedToken,
  }),
  'availability.periodTimes': ({ locationId }) => ({ locationId, ...day }),
  'availability.workingDays': ({ locationId }) => ({ locationId, ...day }),
  'appointments.list': ({ locationId }) => ({ locationId, ...day }),
  'appointments.get': ({ appointmentId }) => ({ id: appointmentId }),
  'appointments.create': ({ locationId, customerId, serviceId, employeeId }) => ({
    locationId,
    customerId,
    start: tuesday('12:00'),
    items: [{ serviceId, employeeId }],
  }),
  'appointments.update': ({ appointmentId, itemId, customerId, serviceId, employeeId }) => ({
    id: appointmentId,
    companions: [{ customerId }],
    customerId,
    items: [{ id: itemId, serviceId, employeeId }],
  }),
  'appointments.createSeries': seriesOf,
  'appointments.previewSeries': seriesOf,
  'appointments.rearrange': ({ appointmentId, customerId }) => ({
    changes: [{ id: appointmentId, customerId }],
  }),
  'appointments.complete': ({ appointmentId }) => ({ id: appointmentId }),
  'appointments.noShow': ({ appointmentId }) => ({ id: appointmentId }),
  'appointments.restore': ({ appointmentId }) => ({ id: appointmentId }),
  'appointments.delete': ({ appointmentId }) => ({ id: appointmentId }),
  'appointments.history': ({ appointmentId }) => ({ id: appointmentId }),
  'appointments.notes': ({ appointmentId }) => ({ id: appointmentId }),
  'appointments.addNote': ({ appointmentId }) => ({ id: appointmentId, text: 'Note' }),
  'appointments.notePhoto': ({ appointmentId, noteId }) => ({ id: appointmentId, noteId }),
  'appointments.deleteNote': ({ appointmentId, noteId }) => ({ id: appointmentId, noteId }),
  'availability.freeTimes': (ids) => ({ ...seriesOf(ids), from: tuesday('09:00') }),
  'blocks.list': ({ locationId }) => ({ locationId, ...day }),
  'blocks.get': ({ blockId }) => ({ id: blockId }),
  'blocks.create': blockOf,
  'blocks.createSeries': (ids) => ({ ...blockOf(ids), repeat }),
  'blocks.previewSeries': (ids) => ({ ...blockOf(ids), repeat }),
  'blocks.update': ({ blockId, employeeId }) => ({ id: blockId, employeeId }),
  'blocks.delete': ({ blockId }) => ({ id: blockId }),
  'appointments.cancel': ({ appointmentId }) => ({ id: appointmentId }),
  'booking.slots': ({ locationId, serviceId, employeeId }) => ({
    locationId,
    serviceIds: serviceId,
    employeeId,
    ...day,
  }),
  'booking.book': ({ locationId, serviceId, employeeId }) => ({
    locationId,
    start: tuesday('14:00'),
    items: [{ serviceId, employeeId }],
    customer: { name: 'New', email: newEmail() },
  }),
  ...storefrontInputs,
  ...apiAccessInputs,
  ...importInputs,
  'booking.visit': ({ token }) => ({ token }),
  'booking.cancel': ({ token }) => ({ token }),
};
