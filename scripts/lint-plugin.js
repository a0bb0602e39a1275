// The layout's import rules. docs/architecture.md explains them.
import path from 'node:path';

/** From the top. A floor imports only from itself and those after it. */
const floors = [
  'app',
  'lifecycle',
  'insights',
  'storefront',
  'messaging',
  'commerce',
  'scheduling',
  'catalogue',
  'relations',
  'organisation',
  'kit',
  'platform',
  'core',
];

/** The only files that may see across companies. */
const systemScopeCallers = [
  'commerce/payments/server/sweep.ts',
  'lifecycle/subscription/server/jobs.ts',
  'lifecycle/exports/server/delete-company.ts',
  'messaging/campaigns/server/jobs.ts',
  'messaging/mail/server/sync/jobs.ts',
  'messaging/notifications/server/jobs.ts',
  'organisation/api-keys/server/identify-key.ts',
  'organisation/auth/server/identify.ts',
  'organisation/auth/server/verification-codes.ts',
  'organisation/company/server/find-company.ts',
  'organisation/webhooks/server/jobs.ts',
  'platform/backups/restore-backup.ts',
  'platform/backups/write-backup.ts',
  'platform/database/housekeeping.ts',
  'platform/http/metrics.ts',
  'platform/files/image-route.ts',
  'platform/operations/rate-limit.ts',
  'storefront/waiting/server/jobs.ts',
];

const isServer = (file) =>
  /^platform\/|(^|\/)server\/|^lifecycle\/demo\/|^app\/cli\.ts$/.test(file);
const isBrowser = (file) => /^kit\/|(^|\/)ui\/|^app\/(staff|public)\//.test(file);
const floorOf = (file) => floors.indexOf(file.split('/')[0]);
const areaOf = (file) =>
  /^(app|kit|platform|core)\//.test(file) ? file.split('/')[0] : file.split('/', 2).join('/');

/** Calls `check` for every import in a source file, with both paths relative to `src`. */
function importRule(check) {
  return {
    create(context) {
      const file = /(?:^|\/)src\/(?!.*\/src\/)(.+)$/.exec(
        context.filename.replaceAll('\\', '/'),
      )?.[1];
      if (!file || file.endsWith('.test.ts')) return {};

      function visit(node) {
        const specifier = node.source?.value;
        if (typeof specifier !== 'string') return;
        const isRelative = specifier.startsWith('.');
        const target = isRelative
          ? path.posix.join(path.posix.dirname(file), specifier)
          : specifier.replace(/^#/, '');
        const isOwn = isRelative || specifier.startsWith('#');
        const message = check({ file, target, isOwn, isRelative, node });
        if (message) context.report({ node, message });
      }
      return {
        ImportDeclaration: visit,
        ImportExpression: visit,
        ExportNamedDeclaration: visit,
        ExportAllDeclaration: visit,
      };
    },
  };
}

export default {
  meta: { name: 'daybook' },
  rules: {
    floors: importRule(({ file, target, isOwn, isRelative }) => {
      if (isOwn && floorOf(target) < floorOf(file))
        return `${target} is not on this floor or one below it.`;
      return (
        isRelative && areaOf(target) !== areaOf(file) && 'Import another area as #floor/area/….'
      );
    }),
    sides: importRule(({ file, target, isOwn, node }) => {
      if (node.importKind === 'type') return false;
      if ((isOwn ? isServer(target) : target.startsWith('node:')) && !isServer(file))
        return 'Browser and shared code may import only types from server code.';
      return (
        isOwn &&
        isBrowser(target) &&
        !isBrowser(file) &&
        'Server and shared code may not import browser code.'
      );
    }),
    'system-scope': importRule(({ file, target, node }) => {
      const takesKey = node.specifiers?.some(
        (specifier) => specifier.imported?.name === 'unrestricted',
      );
      const escapes = takesKey
        ? file !== 'platform/database/system-scope.ts'
        : target === 'platform/database/system-scope.ts' && !systemScopeCallers.includes(file);
      return escapes && 'Only the files listed in scripts/lint-plugin.js may see across companies.';
    }),
  },
};
