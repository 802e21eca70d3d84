import { expect, it } from 'vitest';
import { playerCard } from '../../../src/view/widgets/player-card.ts';
import { draw } from '../../support/dom.ts';

it("shows a player's animal, their last game and their latest partners", () => {
  const time = new Date(2027, 0, 5).getTime();
  const games = ['Bo', 'Bo', 'Cy', 'Di', 'Ed'].map((name, day) => ({
    time: time - day * 1e8,
    partners: [name],
  }));
  const { text, all } = draw(playerCard({ name: 'Sam', animal: 'owl' }, games));
  expect([text(), all('[data-animal=owl]').length]).toEqual([
    'Sam 5 games · last on Tue, Jan 5 · with Bo, Cy and Di',
    1,
  ]);
});
