import * as v from 'valibot';
import { deflate, pack, PACKING, writeCode } from './code';
import {
  HomePlanSchema,
  LINK_LIMIT,
  MOVE_FORMAT,
  PLAN_FORMAT,
  RESULTS_FORMAT,
  type Format,
  type HomePlan,
  type Move,
  type Results,
} from './formats';
import { sealResults } from './sealing';

/** Ten parts of a long SMS. Past this, carriers and phones may cut a message or split it. */
export const TEXT_MESSAGE_LENGTH = 1600;

/** Something to send. Its file holds the same link, and may be larger than a link that is opened or pasted. */
export interface Parcel {
  link: string;
  fits: 'textMessage' | 'link' | 'file';
}

const withHeader = <Contents>({ name, version }: Format<Contents>, contents: Contents): string =>
  JSON.stringify({ format: name, version, ...contents });

function parcel(link: string, json: string): Parcel {
  if (new Blob([json]).size > LINK_LIMIT) return { link, fits: 'file' };
  return { link, fits: link.length > TEXT_MESSAGE_LENGTH ? 'link' : 'textMessage' };
}

/** `app` is the address of the app, without a fragment. */
export function planLink(app: string, plan: HomePlan): string {
  return `${app}#/practice/plan/${pack(withHeader(PLAN_FORMAT, v.parse(HomePlanSchema, plan)))}`;
}

const sealedCode = (key: string, assignmentId: string, json: string): string =>
  writeCode({ packing: PACKING.sealed, bytes: sealResults(key, assignmentId, deflate(json)) });

/** What a results link would hold, for a letter through the hub. */
export const resultsCode = (results: Results, key: string): string =>
  sealedCode(key, results.assignmentId, withHeader(RESULTS_FORMAT, results));

/** A plan from a link of version 1 has no key, and its results go unencrypted. */
export function resultsParcel(app: string, results: Results, key: string | undefined): Parcel {
  const json = withHeader(RESULTS_FORMAT, results);
  const code = key ? sealedCode(key, results.assignmentId, json) : pack(json);
  return parcel(`${app}#/practice/results/${code}`, json);
}

export function moveParcel(app: string, move: Move): Parcel {
  const json = withHeader(MOVE_FORMAT, move);
  return parcel(`${app}#/practice/move/${pack(json)}`, json);
}
