// A hub that is started with `node --import` of this file deals the same tiles in every run.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

const generator = mersenne(Number(process.env.DEAL_SEED ?? 1));
crypto.randomInt = (min, max) => uniformInt(generator, min, max - 1);
syncBuiltinESMExports();
