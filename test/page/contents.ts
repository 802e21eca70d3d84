/** What the page opens on: the game from its deck to its controller, and the specs of each part. */
export const CHAPTERS = {
  'The deck': ['rules/deck'],
  Dealing: ['rules/dealing'],
  'A turn': ['rules/turn'],
  War: ['rules/war'],
  'The controller': ['controller/play/moves', 'controller/play/cursor', 'controller/controller'],
};

const OPENING = Object.values(CHAPTERS).flat();

/** '../rules/deck.spec.ts' is 'rules/deck'. Vite leaves the folder off this page's own specs. */
export const moduleOf = (path) =>
  path.replace(/^\.\//, 'page/').replace(/^\.\.\/|\.spec\.ts$/g, '');

export function chapterOf(path) {
  return Object.keys(CHAPTERS).find((title) => CHAPTERS[title].includes(moduleOf(path)));
}

export function folderOf(path) {
  return moduleOf(path).includes('/') ? `${moduleOf(path).split('/')[0]}/` : 'the whole game';
}

/** The chapters, and then the other specs by folder. */
export function inReadingOrder(paths) {
  const opening = OPENING.flatMap((name) => paths.filter((path) => moduleOf(path) === name));
  const others = paths.filter((path) => !opening.includes(path));
  return [...opening, ...others.sort((one, other) => folderOf(one).localeCompare(folderOf(other)))];
}
