import type { Scope } from './scope.ts';

/** An area adds a moment here at which a higher floor may act or refuse, inside the transaction. */
export interface HookPayloads {}

export type Hooks = {
  [Name in keyof HookPayloads]: ReadonlyArray<
    (scope: Scope, payload: HookPayloads[Name]) => Promise<void>
  >;
};

export async function runHook<Name extends keyof HookPayloads>(
  scope: Scope,
  name: Name,
  payload: HookPayloads[Name],
): Promise<void> {
  for (const handler of scope.hooks[name]) await handler(scope, payload);
}
