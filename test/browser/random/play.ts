import fc from 'fast-check';
import { LAST_VERDICT } from '../../../src/controller/playback/frames.ts';
import { writeLink } from '../../../src/controller/setup/link.ts';
import { CLASSIC } from '../../../src/controller/setup/presets.ts';
import { cardName } from '../../../src/messages/narration.ts';
import { Game } from '../../../src/rules/game.ts';
import { drawBelow, newStream } from '../../../src/rules/random.ts';
import { anyRulesWith } from '../../support/arbitraries.ts';

/** What the page should show, worked out from the rules alone, with none of the controller. */
class Model {
  turn = 0;
  furthest = 0;
  round = 0;
  up = new Set();
  autoplay = false;
  skippedFrom = null;

  constructor(game) {
    this.game = game;
    this.last = game.finish().turns;
  }

  get fresh() {
    return this.round === 0 && this.up.size === 0;
  }

  get over() {
    return this.turn === this.last;
  }

  goTo(turn, skippedFrom = null) {
    Object.assign(this, { turn, round: 0, up: new Set(), skippedFrom });
    this.furthest = Math.max(this.furthest, turn);
    if (this.over) this.autoplay = false;
  }

  /** With no seat, everyone flips. */
  flip(only) {
    if (this.over) return;
    const { rounds } = this.game.turn(this.turn + 1);
    const layers = [0, 1, 2, 3].filter((seat) => rounds[this.round].plays[seat]?.laid.length);
    for (const seat of layers) if (seat === (only ?? seat)) this.up.add(seat);
    if (this.up.size < layers.length) return;
    this.up.clear();
    if (++this.round === rounds.length) this.goTo(this.turn + 1);
  }

  takeOverAt(turn) {
    if (turn < 0 || turn > this.furthest) return;
    this.goTo(turn);
    this.autoplay = false;
  }

  get shown() {
    const { game, turn, fresh } = this;
    const kept = game.rules['won-cards'] === 'kept';
    const sides = game.positionAfter(turn).holdings.map(({ hand, won }, seat) => {
      const held = hand.length + (kept ? 0 : won.length);
      const last = game.turn(turn)?.rounds ?? [];
      if (fresh) return { held, faces: last.flatMap(({ plays }) => plays[seat]?.laid ?? []) };
      const plays = game
        .turn(turn + 1)
        .rounds.slice(0, this.round + this.up.has(seat))
        .flatMap(({ plays }) => plays[seat] ?? []);
      return {
        held: held - plays.flatMap(({ laid }) => laid).length,
        faces: plays.flatMap(({ laid, up }) => up.filter((card) => laid.includes(card))),
      };
    });
    return {
      held: sides.map(({ held }) => held),
      faces: sides.flatMap(({ faces }) => faces.map((card) => cardName(card, game.rules))),
      over: this.over,
      autoplay: this.autoplay,
    };
  }
}

/** Presses buttons in the page, with no round trip between them, and reads it after each. */
export function pressAndRead(patterns) {
  const labels = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.ariaLabel);
  return patterns.map((pattern) => {
    const named = (button) =>
      new RegExp(`^${pattern}`).test((button.ariaLabel ?? button.textContent).trim());
    if (pattern) [...document.querySelectorAll('button:not([inert])')].find(named)?.click();
    return {
      held: labels('.pile').map((label) => Number(/\d+(?= card)/.exec(label))),
      faces: labels('.table > [aria-hidden=false] [role=img]'),
      over: document.querySelector('.end') !== null,
      autoplay: document.querySelector('footer [aria-pressed=true]') !== null,
    };
  });
}

/** How often each comes, and what it does to the model. Most are the names of buttons. */
const ACTIONS = {
  'Flip for Ada': [6, (model) => model.flip(0)],
  'Flip for Grace': [6, (model) => model.flip(1)],
  'Flip for Player 3': [4, (model) => model.flip(2)],
  'Flip for Player 4': [4, (model) => model.flip(3)],
  'Flip (both|all)': [16, (model) => model.flip()],
  Undo: [8, (model) => model.takeOverAt(model.skippedFrom ?? model.turn - model.fresh)],
  Redo: [4, (model) => model.takeOverAt(model.turn + 1)],
  'Skip to end': [1, (model) => model.over || model.goTo(model.last, model.turn)],
  Autoplay: [4, (model) => (model.autoplay = !model.autoplay && !model.over) && model.flip()],
  wait: [5, (model) => model.autoplay && model.flip()],
  reload: [1, (model) => (model.autoplay = false)],
};

/** Actions in each game. */
const STEPS = 50;

/**
 * Plays seeded games under any rules, and expects the page to show what the rules say after each
 * action. The `page` can `deal` a link, `pressAndRead`, let time `pass`, and `reload`.
 */
export async function playAtRandom({ players, games }, page, expect) {
  const stream = newStream(players);
  const bag = Object.entries(ACTIONS).flatMap(([name, [often]]) => Array(often).fill(name));
  const ruleSets = fc.sample(anyRulesWith({ players }), { seed: players, numRuns: games });

  for (const [place, rules] of ruleSets.entries()) {
    const setup = { dealNumber: place + 1, piles: null, rules, variant: CLASSIC };
    const model = new Model(new Game(setup));
    await page.deal(writeLink(setup));

    const due = [];
    const check = async () => {
      const steps = due.splice(0);
      const shown = await page.pressAndRead(steps.map(({ button }) => button));
      expect(shown.map((seen, step) => [steps[step].where, seen])).toEqual(
        steps.map(({ where, expected }) => [where, expected]),
      );
    };
    for (let step = 0; step < STEPS; step++) {
      const action = bag[drawBelow(stream, bag.length)];
      const button = ['wait', 'reload'].includes(action) ? null : action;
      if (!button) await check();
      // Autoplay takes twice as long over a war.
      const slow = model.round > 0 || model.game.turn(model.turn)?.rounds[0].leaders.length > 1;
      if (action === 'wait') await page.pass(slow ? 2400 : 1200);
      if (action === 'reload') await page.reload();
      const wasOver = model.over;
      ACTIONS[action][1](model);
      // The last verdict may be on show for a while before the end.
      const ends = model.over && !wasOver;
      due.push({
        button,
        where: `${writeLink(setup)}, step ${step}: ${action}`,
        expected: { ...model.shown, ...(ends && { over: expect.any(Boolean) }) },
      });
      if (ends) await check().then(() => page.pass(LAST_VERDICT));
    }
    await check();
  }
}
