// Many users at once over HTTP, while the server is killed, its connections are cut and its providers fail.
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { createChance } from '#lifecycle/demo/chance.ts';
import { runDaybook, runServe } from './command.ts';
import { startFailingProviders } from './failing-providers.ts';
import { newFolder } from './folder-setup.ts';
import { httpClient, registerSalon } from './http.ts';
import { freePort } from './programs.ts';
import { actionsOf, auditOf, furnish } from './simulated-users.ts';

/** Returns the counts of what was done, what is wrong afterwards, and what `daybook check` says. */
export async function simulate({ databaseUrl, seed, operations, kills, users = 12, onKill }) {
  const dataFolder = newFolder();
  const providers = await startFailingProviders();
  const settings = {
    ...providers.settings,
    ...(databaseUrl && { DATABASE_URL: databaseUrl, DAYBOOK_SECRET: 'a secret for tests only' }),
  };
  const flags = ['--port', String(await freePort())];
  // Registering reads its code from the outbox, so the mail server comes with the first restart.
  let run = runServe({ dataFolder, flags, env: settings });
  try {
    const server = await run.ready();
    const salon = await furnish(await registerSalon(server));
    await providers.sendSms(salon);
    const restart = async () => {
      await run.stop('SIGKILL');
      onKill?.(counts);
      run = runServe({
        dataFolder,
        flags,
        env: { ...settings, ...providers.mailSettings },
      });
      await run.ready();
    };

    const counts = { sent: 0, retried: 0, kills: 0, cuts: 0 };
    const faults = [];
    const acknowledged = [];
    const call = httpClient(server.url, salon.token);
    /** Like a careful client, it repeats a request with the same key until there is an answer. */
    async function send(route, body, key) {
      for (; ; counts.retried += 1) {
        const answer = await call(route, body, key ? { 'idempotency-key': key } : {}).catch(
          () => undefined,
        );
        if (answer?.status === 500)
          faults.push(`500 from ${route}: ${run.output.stderr.slice(-1500)}`);
        if (answer && answer.status < 500) return answer;
        if (faults.length > 20) throw new Error(faults.join('\n'));
        await setTimeout(150);
      }
    }

    async function work(user) {
      const act = actionsOf(salon, createChance(seed * 1000 + user), send);
      while (counts.sent < operations) {
        const { kind, outcome, ...record } = await act(`op-${(counts.sent += 1)}`);
        counts[`${kind} ${outcome}`] = (counts[`${kind} ${outcome}`] ?? 0) + 1;
        if (outcome === 'done') acknowledged.push({ kind, ...record });
      }
    }

    async function wreck() {
      const steps = kills * 2;
      for (let step = 1; step <= steps; step += 1) {
        while (counts.sent < (operations * step) / (steps + 1)) await setTimeout(5);
        if (step % 2 === 1) counts.kills += await restart().then(() => 1);
        else if (databaseUrl) counts.cuts += await cutConnections(databaseUrl);
        if (step === kills) {
          const { status, body } = await providers.moveToBillingo(send);
          if (status !== 200) faults.push(`Billingo could not be chosen: ${body.message}`);
        }
      }
    }

    await Promise.all([wreck(), ...Array.from({ length: users }, (_, user) => work(user))]);
    faults.push(...(await auditOf(salon, acknowledged)), ...providers.faults());
    return {
      counts: { ...counts, ...providers.counts() },
      faults,
      check: await runDaybook(['check', '--data', dataFolder], settings),
    };
  } finally {
    await run.stop();
    await providers.close();
  }
}

async function cutConnections(databaseUrl) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query(
    `select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and application_name = 'daybook'`,
  );
  await client.end();
  return 1;
}
