import {
  type InferSchemaInput,
  type InferSchemaOutput,
  ORPCError,
  os,
  type Procedure,
  type Route,
  ValidationError,
} from '@orpc/server';
import { z } from 'zod';
import { AppError } from '#core/errors.ts';
import { fieldProblems } from '#core/problems.ts';
import type { Requirement } from '#core/rights.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import { onlyOnce } from './idempotency.ts';
import { countHit, type RateLimit } from './rate-limit.ts';
import { inCompany, refuseApiKey, requireRight, type StaffScope } from './scope.ts';
import { refuseUnstorableText } from './storable-text.ts';

/** What an operation knows of its request, over HTTP or called directly. */
export type RequestContext = {
  runtime: Runtime;
  token?: string;
  /** A customer's session on one company's public page. */
  customerToken?: string;
  idempotencyKey?: string;
  address?: string;
  language?: string;
  /** Stores a session token in the browser, or clears it. */
  setSessionCookie?: (token: string | null) => void;
  /** Answers 202: the work goes on after the answer. */
  accept?: () => void;
  setCustomerCookie?: (token: string | null) => void;
};

export type OperationMeta = { access?: Requirement | 'open'; idempotent?: boolean };

type Operation<
  Input extends z.ZodType,
  Output extends z.ZodType,
  Context extends RequestContext,
> = Procedure<RequestContext, Context, Input, Output, Record<never, never>, OperationMeta>;
export type OpenOperation<Input extends z.ZodType, Output extends z.ZodType> = Operation<
  Input,
  Output,
  RequestContext
>;

export type Definition<Input extends z.ZodType, Output extends z.ZodType> = {
  method: 'GET' | 'POST' | 'PATCH' | 'PUT' | 'DELETE';
  path: `/${string}`;
  summary: string;
  status?: 201;
  /** Honour the `Idempotency-Key` header. */
  idempotent?: true;
  /** Open to a company whose subscription has run out, as every GET is. For paying, exporting and leaving. A test opens it for some input only. */
  whileExpired?: true | ((input: unknown) => boolean);
  input: Input;
  output: Output;
};

export const noInput = z.object({}).optional();

const base = os.$context<RequestContext>().$meta<OperationMeta>({});

/** An operation for staff: the right, then the input schema, then one transaction in their company. */
export function operation<Input extends z.ZodType, Output extends z.ZodType>(
  definition: Definition<Input, Output> & {
    right: Requirement;
    run: (
      scope: StaffScope,
      input: InferSchemaOutput<Input>,
      request: RequestContext,
    ) => Promise<InferSchemaInput<Output>>;
  },
): Operation<Input, Output, RequestContext & { staff: Staff }> {
  return base
    .route(routeOf(definition))
    .meta({ access: definition.right, idempotent: definition.idempotent })
    .use(async ({ context, next }, input) => {
      const staff = await admit(context, definition, input);
      return checked(input, () => next({ context: { staff } }));
    })
    .input(definition.input)
    .output(definition.output)
    .handler(({ context, input }) =>
      inCompany(context.runtime, context.staff.companyId, context.staff, (scope) =>
        onlyOnce(scope, definition, context.idempotencyKey, input, () =>
          definition.run(scope, input, context),
        ),
      ),
    );
}

/** An operation for staff that calls another service. It opens no transaction, and is limited by company. */
export function outsideOperation<Input extends z.ZodType, Output extends z.ZodType>(
  definition: Omit<Definition<Input, Output>, 'idempotent'> & {
    right: Requirement;
    limit: RateLimit;
    run: (
      runtime: Runtime,
      input: InferSchemaOutput<Input>,
      staff: Staff,
      /** Its signal fires when the caller hangs up. */
      request: RequestContext & { signal?: AbortSignal },
    ) => Promise<InferSchemaInput<Output>>;
  },
): Operation<Input, Output, RequestContext & { staff: Staff }> {
  const { method, path, right, limit } = definition;
  return base
    .route(routeOf(definition))
    .meta({ access: right })
    .use(async ({ context, next }, input) => {
      const staff = await admit(context, definition, input);
      await countHit(context.runtime, `${method} ${path} ${staff.companyId}`, limit);
      return checked(input, () => next({ context: { staff } }));
    })
    .input(definition.input)
    .output(definition.output)
    .handler(({ context, input, signal }) =>
      definition.run(context.runtime, input, context.staff, { ...context, signal }),
    );
}

/** An operation that needs no session. It is limited by address, and opens its own transactions. */
export function openOperation<Input extends z.ZodType, Output extends z.ZodType>(
  definition: Definition<Input, Output> & {
    limit: RateLimit;
    run: (
      request: RequestContext,
      input: InferSchemaOutput<Input>,
    ) => Promise<InferSchemaInput<Output>>;
  },
): OpenOperation<Input, Output> {
  return base
    .route(routeOf(definition))
    .meta({ access: 'open', idempotent: definition.idempotent })
    .use(async ({ context, next }, input) => {
      await countHit(
        context.runtime,
        `${definition.method} ${definition.path} ${context.address}`,
        definition.limit,
      );
      return checked(input, () => next());
    })
    .input(definition.input)
    .output(definition.output)
    .handler(({ context, input }) => definition.run(context, input));
}

async function admit(
  { runtime, token }: RequestContext,
  { right, path, method, whileExpired }: Definition<z.ZodType, z.ZodType> & { right: Requirement },
  input: unknown,
): Promise<Staff> {
  if (!token) throw new AppError('UNAUTHORIZED', { reason: 'noToken' });
  const staff = await runtime.identify(runtime, token);
  if (!staff) throw new AppError('UNAUTHORIZED');
  requireRight(staff, right);
  // What takes no right is personal, such as the profile, apart from the pickers' names.
  if (right === 'signedIn' && !path.startsWith('/lookups/')) refuseApiKey(staff);
  const isOpen = method === 'GET' || whileExpired === true || whileExpired?.(input);
  if (!isOpen) await runtime.refuseExpired(runtime, staff.companyId);
  return staff;
}

function routeOf({ method, path, summary, status }: Definition<z.ZodType, z.ZodType>): Route {
  return { method, path, summary, successStatus: status, tags: path.split('/').slice(1, 2) };
}

/** Runs the rest of an operation, and turns a failed input schema into the one coded error. */
async function checked<Result>(input: unknown, next: () => Result): Promise<Awaited<Result>> {
  refuseUnstorableText(input);
  try {
    return await next();
  } catch (error) {
    if (
      error instanceof ORPCError &&
      error.code === 'BAD_REQUEST' &&
      error.cause instanceof ValidationError
    ) {
      const fields = fieldProblems(error.cause.issues.filter(isZodIssue));
      const isMissing = Object.values(fields).every(({ rule }) => rule === 'required');
      throw new AppError('INVALID_INPUT', isMissing ? { reason: 'missing' } : {}, fields);
    }
    throw error;
  }
}

function isZodIssue(issue: object): issue is z.core.$ZodIssue {
  return 'code' in issue;
}
