// Only one process can open the embedded database, so a command is handed to the server that has it open.
import { once } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, request } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { parseJson } from '#core/live-messages.ts';
import { isFolderLocked } from '#platform/database/lock-folder.ts';
import { isSameSecret, randomToken } from '#platform/secrets.ts';
import { errorMessage, StartupError } from '#platform/startup-error.ts';

const orderSchema = z.object({
  name: z.string(),
  words: z.array(z.string()),
  flags: z.record(z.string(), z.string().optional()),
});
export type Order = z.infer<typeof orderSchema>;

const addressSchema = z.object({ port: z.int(), token: z.string() });
const host = '127.0.0.1';

/** Listens on loopback, for whoever can read the token in the data folder. Returns the function that stops it. */
export async function takeOrders(
  dataFolder: string,
  run: (order: Order) => Promise<string>,
): Promise<() => Promise<void>> {
  const token = randomToken();
  const server = createServer((incoming, response) => {
    if (!isSameSecret(incoming.headers.authorization ?? '', token))
      return void response.writeHead(401).end();
    void text(incoming)
      .then((body) => run(orderSchema.parse(parseJson(body))))
      .then(
        (answer) => response.end(answer),
        (error: unknown) => response.writeHead(500).end(errorMessage(error)),
      );
  });
  await once(server.listen(0, host), 'listening');
  const address = server.address();
  const file = path.join(dataFolder, 'control');
  await writeFile(
    file,
    JSON.stringify({ token, port: typeof address === 'object' && address?.port }),
    { mode: 0o600 },
  );
  return async () => {
    await rm(file, { force: true });
    await once(server.close(), 'close');
  };
}

/** What the command printed, or undefined if no server has the folder open. */
export async function askServer(dataFolder: string, order: Order): Promise<string | undefined> {
  const written = await readFile(path.join(dataFolder, 'control'), 'utf8').catch(() => '');
  const address = addressSchema.safeParse(parseJson(written)).data;
  // A server that was killed leaves its file, and another program may have its port by now.
  if (!address || !isFolderLocked(dataFolder)) return undefined;
  return new Promise((resolve, reject) => {
    const options = {
      host,
      port: address.port,
      method: 'POST',
      agent: false,
      headers: { authorization: address.token },
    };
    request(options, (response) => {
      void text(response).then(
        (answer) =>
          response.statusCode === 200 ? resolve(answer) : reject(new StartupError(answer)),
        reject,
      );
    })
      .on('error', (error) =>
        reject(new StartupError(`The running Daybook did not answer (${error.message}).`)),
      )
      .end(JSON.stringify(order));
  });
}
