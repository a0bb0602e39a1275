import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import path from 'node:path';
import { ImapFlow } from 'imapflow';
import { eventually } from './http.ts';
import { findDovecot, freePort, reportMissing } from './programs.ts';

export const mailPassword = 'mail-secret';

export function hasDovecot() {
  if (!findDovecot())
    reportMissing('Install Dovecot 2.3 (on Debian: apt-get install dovecot-imapd).');
  return Boolean(findDovecot());
}

/** Self-signed, for localhost. A process trusts it when NODE_EXTRA_CA_CERTS names its file. */
export function makeCertificate(folder) {
  const [keyFile, file] = [path.join(folder, 'key.pem'), path.join(folder, 'certificate.pem')];
  const flags =
    '-x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execFileSync('openssl', ['req', ...flags.split(' '), '-keyout', keyFile, '-out', file], {
    stdio: 'ignore',
  });
  return { file, key: readFileSync(keyFile, 'utf8'), cert: readFileSync(file, 'utf8') };
}

/** A real IMAP server on loopback. Any username has a mailbox, and all share one password. */
export async function startDovecot(extraSettings = '', certificate) {
  // It refuses to keep mail as root.
  const user = process.getuid() === 0 ? 'nobody' : userInfo().username;
  const id = (flag) => execFileSync('id', [flag, user], { encoding: 'utf8' }).trim();
  const [uid, gid, group] = [Number(id('-u')), Number(id('-g')), id('-gn')];
  const folder = mkdtempSync(path.join(tmpdir(), 'dovecot-'));
  const own = (target) => execFileSync('chown', ['-R', `${uid}:${gid}`, target]);
  const port = await freePort();
  const tlsPort = certificate ? await freePort() : 0;
  if (certificate) writeFileSync(`${folder}/tls.pem`, `${certificate.key}${certificate.cert}`);
  const tls = `ssl = yes\nssl_cert = <${folder}/tls.pem\nssl_key = <${folder}/tls.pem`;
  const special = (name) => `mailbox ${name} {\nauto = subscribe\nspecial_use = \\${name}\n}`;
  const settings = `
    base_dir = ${folder}/run
    state_dir = ${folder}/state
    log_path = ${folder}/log
    protocols = imap
    listen = 127.0.0.1
    ${certificate ? tls : 'ssl = no'}
    disable_plaintext_auth = no
    auth_failure_delay = 0
    mail_fsync = never
    first_valid_uid = 1
    default_internal_user = ${user}
    default_internal_group = ${group}
    default_login_user = ${user}
    mail_location = maildir:${folder}/mail/%u
    passdb {\ndriver = static\nargs = password=${mailPassword} nodelay=y\n}
    userdb {\ndriver = static\nargs = uid=${uid} gid=${gid} home=${folder}/mail/%u\n}
    service anvil {\nchroot =\nunix_listener anvil-auth-penalty {\nmode = 0\n}\n}
    service imap-login {\nchroot =\ninet_listener imap {\nport = ${port}\n}\ninet_listener imaps {\nport = ${tlsPort}\n}\n}
    namespace inbox {\ninbox = yes\n${special('Sent')}\n${special('Trash')}\n}
    ${extraSettings}\n`;
  writeFileSync(`${folder}/dovecot.conf`, settings);
  own(folder);
  const child = spawn(findDovecot(), ['-F', '-c', `${folder}/dovecot.conf`], {
    uid,
    gid,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  await eventually(() => {
    if (child.exitCode !== null) throw new Error('Dovecot did not start.');
    return new Promise((resolve) => {
      const probe = connect(port, '127.0.0.1').once('error', () => resolve(false));
      probe.once('data', () => resolve(probe.destroy()));
    });
  });

  return {
    port,
    tlsPort,
    /** Signs in as another mail program would. */
    async client(username) {
      const auth = { user: username, pass: mailPassword };
      const imap = new ImapFlow({
        host: '127.0.0.1',
        port,
        secure: false,
        doSTARTTLS: false,
        auth,
        logger: false,
        disableAutoIdle: true,
      });
      await imap.on('error', () => undefined).connect();
      return imap;
    },
    /** Puts messages straight into an unopened inbox, oldest first, which is much faster than APPEND. */
    fill(username, count, sourceOf) {
      for (const part of ['cur', 'new', 'tmp'])
        mkdirSync(`${folder}/mail/${username}/${part}`, { recursive: true });
      for (let index = 0; index < count; index += 1)
        writeFileSync(
          `${folder}/mail/${username}/cur/${1_700_000_000 + index}.M1.test:2,S`,
          sourceOf(index),
        );
      own(`${folder}/mail`);
    },
    /** Makes a message of `fill` unreadable, as a fault on the server's disk does. */
    spoil(username, index) {
      chmodSync(`${folder}/mail/${username}/cur/${1_700_000_000 + index}.M1.test:2,S`, 0);
    },
    /** As after a restore from a backup: the inbox gets another UIDVALIDITY, and its UIDs are turned round. */
    renumber(username) {
      const inbox = `${folder}/mail/${username}`;
      const [header, ...lines] = readFileSync(`${inbox}/dovecot-uidlist`, 'utf8')
        .trim()
        .split('\n');
      const present = readdirSync(`${inbox}/cur`).map((name) => name.split(':')[0]);
      const kept = lines.filter((line) => present.includes(line.split(':').at(-1))).toReversed();
      const validity = Number(/V(\d+)/.exec(header)[1]) + 1000;
      for (const name of readdirSync(inbox).filter((file) => /^dovecot\.(index|list)/.test(file)))
        rmSync(`${inbox}/${name}`);
      const renumbered = kept.map((line, index) => line.replace(/^\d+/, String(index + 1)));
      writeFileSync(
        `${inbox}/dovecot-uidlist`,
        `3 V${validity} N${kept.length + 1}\n${renumbered.join('\n')}\n`,
      );
    },
    async stop() {
      child.kill();
      await once(child, 'exit');
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** Stands before a server, notes each command, and drops the connection once `dropAt` matches a reply. */
export async function startTap(serverPort) {
  const tap = { commands: '', dropAt: null };
  const sockets = new Set();
  const server = createServer((near) => {
    const far = connect(serverPort, '127.0.0.1');
    const drop = () => [near, far].forEach((socket) => socket.destroy());
    for (const socket of [near, far]) sockets.add(socket.setNoDelay().on('error', drop));
    near.on('close', drop).on('data', (data) => {
      tap.commands += data.toString('latin1');
      far.write(data);
    });
    far
      .on('end', () => near.end())
      .on('data', (data) => {
        if (!tap.dropAt?.test(data.toString('latin1'))) return near.write(data);
        tap.dropAt = null;
        return drop();
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(tap, {
    port: server.address().port,
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  });
}
