import { parentPort } from 'node:worker_threads';
import { expose, type Endpoint } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { cleverFromSeed } from '../../game/bots/clever/clever';

if (parentPort) expose(cleverFromSeed, nodeEndpoint(parentPort) as Endpoint);
