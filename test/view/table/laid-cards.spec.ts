import { render } from 'lit-html';
import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../../src/controller/playback/scene.ts';
import { laidCards } from '../../../src/view/table/laid-cards.ts';
import { layOut } from '../../../src/view/table/layout.ts';
import { DOUBLE_WAR, WAR } from '../../support/cards.ts';
import { draw } from '../../support/dom.ts';
import { ADA, ALL, BOTH, frames } from '../../support/match.ts';
import { PHONE, tableAfter } from '../../support/table.ts';

const cardsOf = (props, seat) => laidCards(props, { seat, places: props.layout.seats[seat] });

function cards(deal, moves, seat = 0) {
  return cardsOf(tableAfter(deal, moves), seat);
}

/** The first number of one step in a card's transform. */
const transformOf = (card, step) => parseFloat(card.style.transform.split(`${step}(`)[1]);

describe("a seat's laid cards", () => {
  it('shows only the faces that are up', () => {
    const { names, all } = draw(cards(WAR, [BOTH, ADA]));
    expect([names('[role=img]'), all('.laid').length]).toEqual([
      ['7 of spades', 'King of spades'],
      5,
    ]);
  });

  it('marks the card that won, and the one that lost', () => {
    const marked = (seat, mark) => draw(cards(WAR, [BOTH, BOTH], seat)).names(`.${mark} .face`);
    expect([marked(0, 'won'), marked(1, 'won'), marked(1, 'lost')]).toEqual([
      ['King of spades'],
      [],
      ['Queen of spades'],
    ]);
  });

  it('draws the next face ahead, hidden from everyone', () => {
    const { names } = draw(cards('K 3 / 5 4', [BOTH]));
    expect(names('.spare[aria-hidden=true] .face')).toEqual(['3 of spades']);
  });

  it('lays a card that was waiting on the pile, and makes no new one', () => {
    const { root, all } = draw(cards(12345, [BOTH]));
    const waiting = all('.spare');
    render(cards(12345, [BOTH, ADA]), root);
    expect(waiting).toContain(all('.laid')[0]);
  });

  it.each([0, 1])('keeps the same nodes for seat %i as a turn begins', (seat) => {
    const { root, all } = draw(cards(12345, [BOTH, BOTH], seat));
    const nodes = all('.card');
    render(cards(12345, [BOTH, BOTH, ADA], seat), root);
    expect(all('.card').map((card) => nodes.indexOf(card))).toEqual([0, 1, 2, 3]);
  });

  it('turns over the cards that are face up, and no others', () => {
    const laid = draw(cards(WAR, [BOTH, ADA])).all('.laid');
    expect(laid.map((card) => transformOf(card, 'rotateY'))).toEqual([0, 180, 180, 180, 0]);
  });

  it('fans a war out in the order laid', () => {
    const laid = draw(cards(WAR, [BOTH, ADA])).all('.laid');
    const lefts = laid.map((card) => transformOf(card, 'translate'));
    const inOrder = [...new Set(lefts)].sort((one, other) => one - other);
    expect([inOrder, inOrder.toReversed()]).toContainEqual(lefts);
  });

  it.each([
    [2, WAR, 2],
    [2, DOUBLE_WAR, 3],
    [4, '7 2 3 4 K / 7 5 6 8 Q / 4 9 9 9 A / 2 J 10 3 4', 2],
  ])(
    'leaves the rank of every card in view once a war of %i is turned: %s',
    (players, deal, flips) => {
      const table = tableAfter(deal, Array(flips).fill(ALL));
      const { card } = table.layout;
      for (let seat = 0; seat < players; seat++) {
        const boxes = draw(cardsOf(table, seat))
          .all('.laid')
          .map((each) => {
            const width = card * transformOf(each, 'scale');
            const [x, y] = each.style.transform.match(/-?\d+(?=px)/g).map(Number);
            return { x: x + (card - width) / 2, y: y + 0.7 * (card - width), width };
          });
        const hides = (top, { x, y, width }) =>
          top.x < x + 0.27 * width &&
          top.x + top.width > x &&
          top.y < y + 0.27 * width &&
          top.y + 1.4 * top.width > y;
        expect(
          boxes.filter((box, place) => boxes.slice(place + 1).some((top) => hides(top, box))),
        ).toEqual([]);
        // A rank is about a quarter as tall as its card is wide.
        expect(Math.min(...boxes.map(({ width }) => width / 4))).toBeGreaterThan(
          players > 2 ? 11 : 12,
        );
      }
    },
  );

  it("sends a won trick face up to its winner's pile, and hides it from a screen reader", () => {
    const table = tableAfter('K 3 / 5 4', [BOTH, ADA]);
    const [frame] = frames('K 3 / 5 4', [BOTH, ADA]);
    const [beaten] = draw(cardsOf({ ...table, scene: sceneOf(frame), kind: frame.kind }, 1)).all(
      '.swept.moving',
    );
    const {
      card,
      seats: [{ pile }],
    } = table.layout;
    expect(transformOf(beaten, 'translate')).toBe(Math.round(pile.x + (pile.width - card) / 2));
    expect([transformOf(beaten, 'rotateY'), beaten.getAttribute('aria-hidden')]).toEqual([
      0,
      'true',
    ]);
  });

  it.each([
    ['facing', {}, ['47', '29']],
    ['side by side', { width: 900, height: 300 }, ['47', '29']],
    ['with Grace turned round', { turned: [1] }, ['47', '92']],
  ])("lays a 4 and then a 7 as 47, from their player's left: %s", (_, input, expected) => {
    const table = tableAfter('4 7 / 2 9', [BOTH], { score: 'digits', deck: 'A-10' });
    const layout = layOut({ ...PHONE, ...input, rules: table.rules });
    const leftToRight = (seat) =>
      draw(cardsOf({ ...table, layout }, seat))
        .all('.laid')
        .sort((one, other) => transformOf(one, 'translate') - transformOf(other, 'translate'))
        .map((card) => card.querySelector('text').textContent)
        .join('');
    expect([0, 1].map(leftToRight)).toEqual(expected);
  });
});
