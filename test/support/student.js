// A student's War, which shares no code with ours. Each `mistake` is one that beginners make.
const RANKS = '2 3 4 5 6 7 8 9 10 J Q K A'.split(' ');

const VALUES = {
  'ace is low': (card) => (card === 'A' ? -1 : RANKS.indexOf(card)),
  'compares text': (card) => card,
  'queen beats king': (card) => ({ Q: 11, K: 10 })[card] ?? RANKS.indexOf(card),
  'courts are all ten': (card) => (card === 'A' ? 12 : Math.min(8, RANKS.indexOf(card))),
};

const PICKUPS = {
  'winner-first': (table, winner) => [...table[winner], ...table[1 - winner]],
  'loser-first': (table, winner) => [...table[1 - winner], ...table[winner]],
  'seat-order': (table) => table.flat(),
  'as-played': ([one, other]) => one.flatMap((card, place) => [card, other[place]]),
  'high-first': (table) =>
    table.flat().sort((one, other) => RANKS.indexOf(other) - RANKS.indexOf(one)),
};

export function play(deal, { pickup = 'winner-first', faceDown = 3, mistake } = {}) {
  const piles = deal.split('/').map((pile) => pile.trim().split(' '));
  const value = VALUES[mistake] ?? ((card) => RANKS.indexOf(card));
  const full = faceDown + (mistake === 'lays one too few' ? 0 : 1);
  const lines = [];
  const print = () => lines.push(piles.map((pile) => pile.join(' ')).join(' / '));
  let spoils = [];

  if (mistake !== 'skips the start') print();
  const limit = mistake === 'stops at turn 100' ? 100 : 2000;
  while (piles.every((pile) => pile.length > 0) && lines.length <= limit) {
    let table = piles.map((pile) => [
      mistake === 'draws from the bottom' ? pile.pop() : pile.shift(),
    ]);
    let [up, wars, winner] = [table.flat(), 0, undefined];
    while (value(up[0]) === value(up[1]) && mistake !== 'has no wars') {
      const fewest = Math.min(...piles.map((pile) => pile.length));
      const needs = { 'short pile loses': full, 'needs five cards': full + 1 }[mistake] ?? 1;
      if (fewest < needs && (mistake !== 'needs five cards' || fewest === full || fewest === 0)) {
        winner = piles[0].length === fewest ? 1 : 0;
        break;
      }
      if (wars++ === 1 && mistake === 'fights one war only') break;
      if (wars > 1 && mistake === 'drops the first war') table = [[], []];
      const checksOne = mistake === 'checks only player 1';
      const count = Math.min(
        full,
        checksOne ? piles[0].length : mistake === 'lays all that each has' ? full : fewest,
      );
      const isSkimped = mistake === 'lays one in a second short war' && wars > 1 && count < full;
      const laid = piles.map((pile) => pile.splice(0, isSkimped ? 1 : count));
      up = laid.map((cards) => cards.at(mistake === 'compares a face-down card' ? 0 : -1));
      table = table.map((cards, seat) => [
        ...cards,
        ...laid[seat].slice(mistake === 'loses face-down cards' ? -1 : 0),
      ]);
    }
    winner ??= value(up[0]) >= value(up[1]) ? 0 : 1;
    const won = PICKUPS[wars > 0 && mistake === 'picks a war up otherwise' ? 'seat-order' : pickup](
      table,
      winner,
    );
    if (mistake === 'never clears the war') won.push(...(wars > 0 ? spoils : []));
    if (wars > 0) spoils = table.flat().slice(0, 2);
    piles[winner][mistake === 'puts won cards on top' ? 'unshift' : 'push'](...won);
    print();
  }
  if (mistake === 'prints the end twice') print();
  return [...lines, 'Game over', ''].join('\n');
}
