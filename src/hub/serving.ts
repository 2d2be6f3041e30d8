import type { Refusal, Request, Results, ToDevice } from '../remote/protocol';

export type { Services } from './services';

/** The socket that a request came from. */
export interface Visitor {
  readonly socket: string;
  readonly token: string;
  readonly address: string;
  readonly ownMachine: boolean;
  readonly send: ToDevice;
}

export type Asked<Kind extends Request['kind']> = Extract<Request, { kind: Kind }>;
export type Served<Kind extends Request['kind']> = Promise<Results[Kind] | Refusal>;
