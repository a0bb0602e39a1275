import { allOf, byIdSchema, doneSchema } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import { calendarQuerySchema, seriesPreviewSchema } from '#scheduling/availability/schemas.ts';
import { bookSeries, previewSeries } from '#scheduling/availability/server/series.ts';
import {
  blockChangesSchema,
  blockRemovalSchema,
  blockSchema,
  newBlockSchema,
  newBlockSeriesSchema,
} from '../schemas.ts';
import { listBlocks, readBlock } from './read-blocks.ts';
import { createBlock, deleteBlock, repeatBlock, updateBlock } from './save-block.ts';

export const blocksRouter = {
  list: operation({
    method: 'GET',
    path: '/blocks',
    summary: 'Breaks, meetings and leave between two dates',
    right: 'calendar.view',
    input: calendarQuerySchema,
    output: allOf(blockSchema),
    run: listBlocks,
  }),
  get: operation({
    method: 'GET',
    path: '/blocks/{id}',
    summary: 'Read a block',
    right: 'calendar.view',
    input: byIdSchema,
    output: blockSchema,
    run: readBlock,
  }),
  create: operation({
    method: 'POST',
    path: '/blocks',
    status: 201,
    summary: 'Block an employee’s time',
    right: 'calendar.create',
    idempotent: true,
    input: newBlockSchema,
    output: blockSchema,
    run: createBlock,
  }),
  createSeries: operation({
    method: 'POST',
    path: '/block-series',
    status: 201,
    summary: 'Block the same time on several dates',
    right: 'calendar.create',
    idempotent: true,
    input: newBlockSeriesSchema,
    output: allOf(blockSchema),
    run: (scope, series) => repeatBlock(scope, series, bookSeries),
  }),
  previewSeries: operation({
    method: 'POST',
    path: '/block-series/preview',
    summary: 'Which dates of a repeating block would clash',
    right: 'calendar.create',
    input: newBlockSeriesSchema,
    output: seriesPreviewSchema,
    run: (scope, series) => repeatBlock(scope, series, previewSeries),
  }),
  update: operation({
    method: 'PATCH',
    path: '/blocks/{id}',
    summary: 'Move or change a block',
    right: 'calendar.edit',
    input: blockChangesSchema,
    output: blockSchema,
    run: updateBlock,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/blocks/{id}',
    summary: 'Remove a block',
    right: 'calendar.edit',
    input: blockRemovalSchema,
    output: doneSchema,
    run: deleteBlock,
  }),
};
