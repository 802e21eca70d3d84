import { list, number, plural, STORAGE } from '../../../messages/en.ts';

const playerCount = (count: number): string =>
  plural(count, { one: '# player', other: '# players' });
const resultCount = (count: number): string =>
  plural(count, { one: '# result', other: '# results' });

export const en = {
  transfer: {
    title: 'Export or import',
    about:
      'One file holds everything on this device. Import adds the players, results and answers of any number of files, and changes nothing else.',
    export: 'Export',
    import: 'Import',
    refused: (file: string, why: string) =>
      `${file} cannot be imported, and changed nothing. ${why}`,
    working: 'Importing…',
    imported: (people: number, results: number, answers: number) =>
      `Imported. New here: ${list([playerCount(people), resultCount(results), plural(answers, { one: '# answer', other: '# answers' })])}.`,
    leftOut: (people: number, results: number) =>
      `Left out, since they were forgotten or cleared here: ${playerCount(people)} and ${resultCount(results)}.`,
    restore: 'Restore them',
    adopt: 'Use its game and settings',
    adopted: 'The file’s settings are in use, and so is its game if it had one.',
    partial: (why: keyof typeof STORAGE) =>
      `The file may lack what was stored earlier: ${STORAGE[why]}.`,
    questions: (count: number) => `Same name, same player? (${number(count)})`,
    questionsWhy:
      'They stay apart until you say. You can change an answer later, on the player’s page.',
    same: 'Same player',
    different: 'Different players',
    allSame: (count: number) => `All the same (${number(count)})`,
    whichOne: 'Is this one of these players?',
    sameAs: (name: string) => `Same player as ${name}`,
  },
};
