import * as v from 'valibot';
import { advanceSession } from '../../../src/session/advance';
import { amendmentIn } from '../../../src/session/remote/amendments';
import { directionOf, isNews, newStay, withGames, withOrder, withReport } from '../../../src/session/remote/directing';
import { follow, NOTHING_FOLLOWED } from '../../../src/session/remote/following';
import { EMPTY_LEDGER, reportOf, withChanges, withFiled } from '../../../src/session/remote/ledger';
import { ReportSchema, SightSchema, ToClientSchema } from '../../../src/session/remote/messages';
import type { Command, Direction, Report, Start } from '../../../src/session/remote/messages';
import { readReport } from '../../../src/session/remote/readReport';
import { sightOf } from '../../../src/session/remote/sight';
import { sessionFrom, startFor, stepsToShow } from '../../../src/session/remote/start';
import type { SessionEvent } from '../../../src/session/session';
import { keepsakesOf } from '../../../src/storage/records/keepsakes';
import type { PlanStep } from '../../../src/storage/records/plan';
import { sitDown, throughJson } from '../byHand';

/** A therapist's session and a client's, with one clock. The test carries each message across by itself. */
export function twoScreens(steps: PlanStep[], seed = 4, here = sitDown(steps, 1, seed)) {
  const there = sitDown(steps);
  const start = v.parse(ToClientSchema, throughJson(startFor(here.session, 'stay', keepsakesOf({})))) as Start;
  there.session = sessionFrom(start, there.now, { name: 'Player 1', henNames: {} });
  let [directed, followed, ledger] = [newStay('stay'), NOTHING_FOLLOWED, EMPTY_LEDGER];

  function send(event: SessionEvent) {
    const before = there.session;
    there.session = advanceSession(before, { ...event, now: there.now });
    ledger = withChanges(ledger, before, there.session);
    return there.session;
  }
  there.send = (event) => {
    there.now += 1000;
    send(event);
  };

  const both = {
    here,
    there,
    start,
    directed: () => directed,
    followed: () => followed,
    look: () => v.parse(SightSchema, throughJson(sightOf(there.session))),
    order(command: Command, seen = both.look().mark) {
      directed = withOrder(directed, { command, seen, time: there.now });
      const amendment = amendmentIn({ command, seen });
      if (amendment)
        here.session = advanceSession(here.session, { kind: 'amend', seat: 0, ...amendment, now: there.now });
    },
    direction: (more: Partial<Direction> = {}): Direction =>
      throughJson({ ...directionOf(directed, false), steps: stepsToShow(here.session), ...more }),
    obey(direction = both.direction(), point = () => true) {
      const heard = v.parse(ToClientSchema, direction) as Direction;
      followed = follow(followed, heard, { session: there.session, now: there.now, send, point });
      ledger = { ...withFiled(ledger, heard.filed), number: ledger.number + 1 };
    },
    report: (): Report => throughJson(reportOf(there.session, ledger, followed)),
    file(sent: object = both.report(), hasLeft = false) {
      const report = v.parse(ReportSchema, sent);
      if (!isNews(directed, report)) return;
      const played = readReport(here.session, report, there.now, directed, hasLeft);
      here.session = advanceSession(here.session, { kind: 'played', played, now: there.now });
      directed = withReport(withGames(directed, report.games), report);
    },
  };
  return both;
}
