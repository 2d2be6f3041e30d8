import assert from 'node:assert/strict';
import { setTimeout as wait } from 'node:timers/promises';
import { isOver, newToken, nextCommand } from '../../scripts/hub/Device';
import { deviceOf } from '../../src/hub/tables/TableRequests';
import type { Command, TableNews, TablePlan } from '../../src/remote/protocol';
import type { Random } from '../../src/tiles/random';
import { gistOf, wasStored, type Account } from './audit';
import { Player } from './Player';

const LONGEST_THOUGHT_MS = 60;

/** The people at one table, who play as fast as they can and keep an account of it. */
export class Party {
  readonly table = newToken();
  readonly account: Account = { sent: [], seen: [] };
  readonly players: readonly Player[];
  private readonly sending: Promise<unknown>[] = [];
  private games = 1;
  private wantsRematch = true;

  constructor(
    private readonly plan: TablePlan,
    home: number,
    hubs: readonly string[],
  ) {
    const { table, account } = this;
    const people = plan.seats.filter(({ bot }) => !bot);
    this.players = people.map((_, seat) => {
      const token = newToken();
      const by = deviceOf(table, token);
      const player = new Player({ table, token, home, hubs: seat % 2 ? [...hubs].reverse() : hubs });
      return player.on('news', (news) => account.seen.push({ by, number: news.number, gist: gistOf(news) }));
    });
  }

  async sitDown(): Promise<void> {
    const { table, plan, players } = this;
    const [host, ...guests] = players as [Player, ...Player[]];
    assert((await host.insist({ kind: 'open', table, plan })).answer.ok);
    await Promise.all(players.map((player) => player.insist({ kind: 'watch', table })));
    for (const [index, guest] of guests.entries()) {
      assert(await this.send(guest, { kind: 'knock', person: { name: `Guest ${index + 1}`, supports: {} } }));
      assert(await this.send(host, { kind: 'admit', guest: index + 1, seat: index + 1 }));
    }
  }

  /** Each device answers each new position after a moment's thought. Everyone asks for the next round, so those race. */
  play(random: Random): void {
    for (const player of this.players) {
      let handled: string | undefined;
      const consider = (news: TableNews): void => {
        const at = news.inside?.play?.at;
        if (at === undefined || at === handled) return;
        handled = at;
        const rematch = isOver(news) && this.wantsRematch && player === this.players[0];
        const command = rematch ? ({ kind: 'rematch', at } as const) : nextCommand(news);
        if (!command) return;
        if (rematch) this.games++;
        this.sending.push(wait(random.int(0, LONGEST_THOUGHT_MS)).then(() => this.send(player, command)));
      };
      player.on('news', consider);
      if (player.news) consider(player.news);
    }
  }

  /** Asks for no more rematches. Settles once every device has seen the last game end, and has had all its answers. */
  async finish(): Promise<void> {
    this.wantsRematch = false;
    const isLastEnd = (news: TableNews): boolean => isOver(news) && news.inside?.play?.game === this.games;
    await Promise.all(this.players.map((player) => player.until(isLastEnd)));
    await Promise.all(this.sending);
  }

  private async send(player: Player, command: Command): Promise<boolean> {
    const sent = await player.send(command);
    this.account.sent.push({ ...sent, by: deviceOf(this.table, player.seating.token) });
    return wasStored(sent);
  }
}
