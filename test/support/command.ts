import { execFile, spawn } from 'node:child_process';
import path from 'node:path';
import { newFolder } from './folder-setup.ts';

const builtCommand = path.resolve('dist/cli.js');

/** Runs the built `daybook serve` on loopback. The caller ends it with `stop`. */
export function runServe({
  dataFolder = newFolder(),
  flags = [],
  env = {},
  command = builtCommand,
} = {}) {
  const child = spawn(
    process.execPath,
    [command, 'serve', '--port', '0', '--data', dataFolder, ...flags],
    {
      // Away from the checkout's own .env.
      cwd: process.env.DAYBOOK_TEST_FOLDER,
      env: { PATH: process.env.PATH, DAYBOOK_RATE_LIMITS: 'off', ...env },
    },
  );
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].on('data', (chunk) => (output[name] += chunk));
  const exited = new Promise((resolve) =>
    child.once('close', (code) => resolve({ code, ...output })),
  );

  function stop(signal = 'SIGKILL') {
    child.kill(signal);
    return exited;
  }

  function ready() {
    return new Promise((resolve, reject) => {
      void exited.then(() => reject(new Error(`The server stopped: ${output.stderr}`)));
      const look = () => {
        const url = /running at (\S+)\n/.exec(output.stdout)?.[1];
        if (url) resolve({ url, dataFolder, output, stop });
      };
      child.stdout.on('data', look);
      look();
    });
  }
  return { ready, exited, stop, output, pid: String(child.pid) };
}

/** Runs another command of the build to its end. */
export function runDaybook(args, env = {}) {
  const options = { cwd: process.env.DAYBOOK_TEST_FOLDER, env: { PATH: process.env.PATH, ...env } };
  return new Promise((resolve) => {
    execFile(process.execPath, [builtCommand, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** The environment of a server whose clock is this many days ahead. */
export function daysLater(days) {
  const code = `const { now } = Date;
    const later = () => now() + ${days} * 86400000;
    globalThis.Date = new Proxy(Date, {
      construct: (real, given, made) => Reflect.construct(real, given.length ? given : [later()], made),
      get: (real, name) => (name === 'now' ? later : real[name]),
    });`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` };
}
