import { imageUploadSchema } from '#core/images.ts';
import { allOf, byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { onlyDeactivates } from '#platform/operations/only-deactivates.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import {
  locationChangesSchema,
  locationOptionSchema,
  locationQuerySchema,
  locationSchema,
  newLocationSchema,
} from '../schemas.ts';
import { deleteLocation } from './delete-location.ts';
import { allLocations, listLocations, readLocation } from './read-locations.ts';
import { replacePhoto } from './replace-photo.ts';
import { createLocation, updateLocation } from './save-location.ts';

export const locationsRouter = {
  list: operation({
    method: 'GET',
    path: '/locations',
    summary: 'List locations',
    right: 'locations.view',
    input: locationQuerySchema,
    output: pageOf(locationSchema),
    run: listLocations,
  }),
  get: operation({
    method: 'GET',
    path: '/locations/{id}',
    summary: 'Read a location',
    right: 'locations.view',
    input: byIdSchema,
    output: locationSchema,
    run: readLocation,
  }),
  create: operation({
    method: 'POST',
    path: '/locations',
    status: 201,
    summary: 'Add a location',
    right: 'locations.create',
    input: newLocationSchema,
    output: locationSchema,
    run: createLocation,
  }),
  update: operation({
    method: 'PATCH',
    path: '/locations/{id}',
    whileExpired: onlyDeactivates,
    summary: 'Change a location',
    right: 'locations.edit',
    input: locationChangesSchema,
    output: locationSchema,
    run: updateLocation,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/locations/{id}',
    whileExpired: true,
    summary: 'Delete a location, keeping the name in past appointments',
    right: 'locations.create',
    input: byIdSchema,
    output: doneSchema,
    run: deleteLocation,
  }),
  uploadPhoto: operation({
    method: 'PUT',
    path: '/locations/{id}/photo',
    summary: 'Upload the photo for the public page',
    right: 'locations.edit',
    input: byIdSchema.extend(imageUploadSchema.shape),
    output: locationSchema,
    run: replacePhoto,
  }),
  deletePhoto: operation({
    method: 'DELETE',
    path: '/locations/{id}/photo',
    summary: 'Remove the photo',
    right: 'locations.edit',
    input: byIdSchema,
    output: locationSchema,
    run: replacePhoto,
  }),
  lookup: operation({
    method: 'GET',
    path: '/lookups/locations',
    summary: 'Every location’s name and hours, for pickers',
    right: 'signedIn',
    input: noInput,
    output: allOf(locationOptionSchema),
    run: async (scope) => ({ data: await allLocations(scope) }),
  }),
};
