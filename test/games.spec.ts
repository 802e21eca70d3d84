// Games played from the start form, as a player would.
import { describe, expect, it } from 'vitest';
import { BEAT } from '../src/controller/play/computer.ts';
import { isOver } from '../src/controller/play/match.ts';
import { LAST_VERDICT } from '../src/controller/playback/frames.ts';
import { BOTH, match, person, pick, picking, SKIP, STOP } from './support/match.ts';
import { MATHS_GAMES } from './support/maths-games.ts';
import { openPage, settled } from './support/page.ts';
import { fakeBrowser } from './support/storage.ts';
import { rival } from './support/rivals.ts';

const MINUTE = 60_000;

/** Opens a link, names the players, makes any other choices, and deals. */
function deal(link, prepare = () => {}, tab) {
  const page = openPage(link, tab);
  page.type('Player 1 name', 'Ada');
  page.type('Player 2 name', 'Grace');
  prepare(page);
  page.press('Deal');
  page.pass(100);
  return {
    ...page,
    status: () => page.text('[role=status]'),
    held: () => page.names('.pile').map((name) => Number(/\d+(?= card)/.exec(name))),
  };
}

describe('a game', () => {
  it('has a short war, in which a pile is pressed only once', () => {
    const { press, status, held } = deal('#p1=7,2,A&p2=7,3,4,5,6,8');
    press('Flip both');
    expect(status()).toContain('War! Two 7s. Ada has only 2 cards');
    press('Flip for Ada', 'Flip for Ada');
    expect(held()).toEqual([0, 5]);
    press('Flip for Grace');
    expect(held()).toEqual([6, 3]);
  });

  it.each([
    ['#p1=7&p2=7,2', 1, 'Grace wins', 'Ada has no card left for the war'],
    ['#p1=7&p2=7', 1, "It's a draw", 'neither player has a card left'],
    [
      '#p1=A,2&p2=3,K&pickup=seat-order',
      4,
      'This deal never ends',
      'just as they were at the start',
    ],
  ])('at %s explains its ending', (link, flips, heading, why) => {
    const { press, pass, text, status } = deal(link);
    press(...Array(flips).fill('Flip both'));
    pass(LAST_VERDICT);
    expect([text('h2'), status()]).toEqual([heading, expect.stringContaining(why)]);
  });

  it('keeps names as text', () => {
    const { press, pass, text, names, all } = deal('#p1=K&p2=2', ({ type }) => {
      type('Player 1 name', '<b>x</b> 😀');
      type('Player 2 name', 'ليلى');
    });
    expect(names('.pile')[1]).toBe('Flip for ليلى, 1 card');
    press('Flip both');
    pass(LAST_VERDICT);
    expect([text('h2'), all('bdi b')]).toEqual(['<b>x</b> 😀 wins', []]);
  });

  it('is played on by the computers when the last person is out', () => {
    const { press, pass, text } = deal('#p1=2&p2=K,Q&p3=3,4', ({ field }) => {
      field('Play against the computer').click();
      field('Let the computer be player 3').click();
    });
    press('Flip for Ada');
    pass(MINUTE);
    expect(text('h2')).toBe('Computer 2 wins');
  });

  it('has a computer that flips a beat after the player, even across a reload', async () => {
    const browser = fakeBrowser();
    const alone = ({ field }) => field('Play against the computer').click();
    const { press, pass, close } = deal('#deal=12345', alone, await browser.open());
    press('Flip for Computer');
    pass(MINUTE);
    press('Flip for Ada');
    close();
    const reloaded = openPage('', await browser.open());
    expect(reloaded.names('.pile').join()).toMatch(/25 cards.*26 cards/);
    reloaded.pass(BEAT);
    expect(reloaded.names('.pile').join()).toMatch(/27 cards.*25 cards/);
  });

  it('can be stopped on a phone, and Undo takes that back', async () => {
    const onPhone = ({ device }) => (device.isWide.value = false);
    const { press, text, held } = deal('#deal=12345', onPhone);
    press('Flip both', 'Menu', 'Stop here');
    await settled();
    expect(document.activeElement.textContent.trim()).toBe('Ada wins');
    press('Undo');
    expect([text('.end'), held()]).toEqual([undefined, [27, 25]]);
  });

  it('can have a turn limit', () => {
    const { press, text, status, held } = deal('#deal=1', ({ field, press, type }) => {
      field('Classic').click();
      press('House rules');
      field('Turn limit').click();
      type('Number of turns', '3');
      press('Done');
    });
    expect(held()).toEqual([26, 26]);
    press('Skip to end');
    expect(text('.facts')).toContain('Turn 3 of 3');
    expect(status()).toContain('That was the last turn');
  });

  it('on Autoplay can pause for wars', () => {
    const { press, field, pass, text, held } = deal('#p1=7,2,3,4,K,9&p2=7,5,6,8,Q,3');
    press('Menu', 'Settings');
    field('Pause for wars').click();
    press('Close Settings', 'Autoplay');
    pass(MINUTE);
    expect(held()).toEqual([5, 5]);
    press('Flip both');
    pass(MINUTE);
    expect(text('h2')).toBe('Ada wins');
  });

  it('shows and explains its house rules, and keeps them to the end', () => {
    const { press, choose, text, held } = deal('#p1=K,2,2&p2=3,4,4', ({ press, choose }) => {
      press('House rules');
      choose('Winning card', 'The lower one (Peace)');
      press('Done');
    });
    expect(text('.facts')).toContain('House rules');
    press('Menu', 'New game', 'House rules');
    choose('Winning card', 'The higher one');
    press('Done', 'Continue game', 'Flip both');
    expect(held()).toEqual([2, 4]);
    press('Menu', 'How to play');
    expect(text('dialog')).toContain('The lowest takes the table');
  });

  it('says when its odds are rough', () => {
    const { press, threads, text } = deal('#deal=1&pickup=seat-order');
    press('Menu', 'Odds');
    threads.finishJobs();
    expect(text('.facts')).toContain('Rough chance');
  });
});

describe.each(Object.entries(MATHS_GAMES))('%s', (name, { piles, sums, verdict, answers }) => {
  function start(practice) {
    return deal('', ({ chooseMaths, press, type }) => {
      chooseMaths(name, practice);
      press('Teachers');
      type('Deal text', piles);
      press('Done');
    });
  }

  function expectEnd({ pass, text, names }) {
    pass(LAST_VERDICT);
    expect([text('h2'), names('.sum'), text('.compared')]).toEqual(['Ada wins', sums, verdict]);
  }

  it('can be watched', () => {
    const page = start('Just watch');
    page.press('Flip both', 'Flip both');
    expectEnd(page);
  });

  it('has pictures for a wrong pick of the winner', () => {
    const page = start('Pick the winner');
    const pick = (seat) => page.press(page.names('button[aria-label$=" wins"]')[seat]);
    page.press('Flip both');
    pick(1);
    expect(page.all('.picture-hint')).toHaveLength(2);
    page.press('War!', 'Flip both');
    pick(0);
    expectEnd(page);
    expect(page.names('dd').at(-1)).toBe('1 of 2');
  });

  if (answers) {
    it('has a picture for a wrong answer', () => {
      const page = start('Answer your own');
      const answer = (number) => page.press(...String(number), 'Check');
      page.press('Flip both');
      answer(99);
      expect(page.all('.picture-hint')).toHaveLength(1);
      answers[0].forEach(answer);
      page.press('Flip both');
      answers[1].forEach(answer);
      expectEnd(page);
      expect(page.names('dd').at(-1)).toBe('3 of 4');
    });
  }
});

describe.each([
  ['Classic', () => match(12345, [BOTH, BOTH, BOTH])],
  [
    'Tactics',
    () => picking(7, [0, 0, 0, 0, 0, 0], {}, { players: [person('Ada'), rival('easy')] }),
  ],
])('a stopped game of %s', (_, played) => {
  function lookingBack() {
    const page = openPage(played());
    page.send(STOP, { type: 'go-to', turn: 2 });
    return page;
  }

  it('says so while it is looked back on, and no press withdraws its result', () => {
    const { press, send, pass, text, results, controller } = lookingBack();
    send(BOTH, pick(0), SKIP, STOP);
    press('Undo');
    pass(60_000);
    expect(text('[role=status]')).toBe('This game was stopped after turn 3.');
    expect([results().length, controller.match.cursor.turn]).toEqual([1, 1]);
  });

  it('goes on after Play on', () => {
    const { press, results, controller } = lookingBack();
    press('Play on');
    expect([results(), isOver(controller.match), controller.match.cursor.turn]).toEqual([
      [],
      false,
      2,
    ]);
  });
});
