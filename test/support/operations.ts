import { traverseContractProcedures } from '@orpc/server';
import { router } from '#app/server/router.ts';

/** Every operation of the API, with its dotted name. */
export function allOperations() {
  const operations = [];
  traverseContractProcedures({ router, path: [] }, ({ contract, path }) => {
    const { route, meta, inputSchema } = contract['~orpc'];
    operations.push({
      name: path.join('.'),
      access: meta.access,
      route,
      inputSchema,
      call: (client, input) => path.reduce((part, key) => part[key], client)(input),
    });
  });
  return operations;
}
