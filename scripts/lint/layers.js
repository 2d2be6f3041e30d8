import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

const SRC = resolve(import.meta.dirname, '../../src');

/** A room imports only from the rooms before it. */
const ROOMS = [
  ...['tiles', 'settings', 'words', 'storage', 'ui', 'game', 'remote', 'activities', 'path', 'session', 'children'],
  ...['therapy', 'print', 'app', 'hub'],
];

/** A folder of `therapy/` imports only from the folders before it. */
const THERAPY = [
  ...[
    'workspace',
    'measures',
    'wording',
    'lock',
    'data',
    'sync',
    'charts',
    'goals',
    'minutes',
    'paper',
    'notes',
    'session',
  ],
  ...['home-practice', 'plans', 'skills', 'summary', 'samples', 'reports', 'import', 'clients', 'caseload'],
];

/** An activity is a folder with a `Board.tsx`. */
const ACTIVITIES = readdirSync(join(SRC, 'activities')).filter((folder) =>
  existsSync(join(SRC, 'activities', folder, 'Board.tsx')),
);

/** Code that gives the same result anywhere. Components and hooks are never pure, wherever they lie. */
const PURE = [
  /^tiles\//,
  /^settings\/(schema|sizes|starting-points|own)\.ts$/,
  /^words\/(alikeNames|phrase|wording)\.ts$/,
  /^storage\/((merge|cells|change|stamp|version1|item|tally|measures|goal|ownGoal|upgradeItems)\.ts$|records\/)/,
  /^game\/(rules|bots|layout|coach|match)\//,
  /^activities\/((catalog|contract|ids|realTiles|skills)\.ts$|(boards|errands|run)\/|physics\/([^/]+|view\/camera\.ts)$)/,
  new RegExp(`^activities/(${ACTIVITIES.join('|')})/(?!best\\.ts)`),
  /^remote\/((addresses|protocol)\.ts$|table\/)/,
  /^path\//,
  /^session\/(remote\/)?[^/]+$/,
  /^children\/playtime\//,
  /^children\/grown-ups\/(progress|minutes|mixUps)\.ts$/,
  /^therapy\/measures\//,
  /^therapy\/paper\/(typedSession|visits)\.ts$/,
];

/** The hub runs in Node, so it takes only pure code from the other rooms, and the words that it prints. */
const FOR_THE_HUB = /^(hub\/|assets\/locales\/|words\/translator\.ts$)/;

const PURE_PACKAGES = /^(valibot|pure-rand|planck)(\/|$)/;
const DATABASE = /^(dexie(\/|$)|storage\/database\.ts$)/;

const inSrc = (file) => relative(SRC, file).split(sep).join('/');

function isPure(path) {
  return path.endsWith('.ts') && !/\/use[A-Z][^/]*$/.test(path) && PURE.some((pattern) => pattern.test(path));
}

export const isPureFile = (file) => isPure(inSrc(file));

/** What an import names: a path from `src/` with its extension, or a package. */
function targetOf(file, source) {
  if (!source.startsWith('.')) return source;
  const path = resolve(dirname(file), source);
  if (existsSync(`${path}.tsx`) && !existsSync(`${path}.ts`)) return inSrc(`${path}.tsx`);
  return inSrc(/\.\w+(\?\w+)?$/.test(path) ? path : `${path}.ts`);
}

/** A name that an order lacks comes last, so that nothing can import a new folder until the order lists it. */
const comesAfter = (order, a, b) => a !== b && (!order.includes(a) || order.indexOf(a) > order.indexOf(b));

function faultOfOrder(from, to) {
  const [[room, folder, ...inFolder], [toRoom, toFolder]] = [from.split('/'), to.split('/')];
  if (toRoom === 'assets' || !ROOMS.includes(room)) return undefined;
  if (ROOMS.includes(toRoom) && comesAfter(ROOMS, toRoom, room)) return 'room';
  if (room === 'activities' && ['game', 'remote'].includes(toRoom)) return 'room';
  if (room !== toRoom || inFolder.length === 0) return undefined;
  if (room === 'therapy' && comesAfter(THERAPY, toFolder, folder)) return 'folder';
  const bothActivities = room === 'activities' && [folder, toFolder].every((id) => ACTIVITIES.includes(id));
  return bothActivities && folder !== toFolder ? 'activity' : undefined;
}

/** Holds every import in `src/` to the orders above, and pure code to pure imports. */
export const layers = {
  meta: {
    type: 'problem',
    messages: {
      room: '{{from}} cannot import {{to}}: a room imports only from those before it in scripts/lint/layers.js.',
      folder: '{{from}} cannot import {{to}}: a folder imports only from those before it in scripts/lint/layers.js.',
      activity: 'No activity imports another.',
      database: 'Only src/storage touches the database.',
      impure: 'Pure code and the hub cannot import {{to}}, which scripts/lint/layers.js does not hold pure.',
    },
  },
  create(context) {
    const from = inSrc(context.filename);

    function faultOf(source, to, typesOnly) {
      const local = source.startsWith('.');
      if (DATABASE.test(to) && !from.startsWith('storage/')) return 'database';
      // `import type` is erased, so it brings no effect with it.
      const needsPure = isPure(from) || (from.startsWith('hub/') && local && !FOR_THE_HUB.test(to));
      const impure = needsPure && !typesOnly && !(local ? isPure(to) : PURE_PACKAGES.test(to));
      return (local && faultOfOrder(from, to)) || (impure ? 'impure' : undefined);
    }

    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType'(node) {
        const source = node.source?.value;
        if (typeof source !== 'string') return;
        const to = targetOf(context.filename, source);
        const typesOnly = node.type === 'TSImportType' || (node.importKind ?? node.exportKind) === 'type';
        const messageId = faultOf(source, to, typesOnly);
        if (messageId) context.report({ node, messageId, data: { from, to } });
      },
    };
  },
};
