// German: model-written, and not yet reviewed by a native speaker.
import { list, number, plural, STORAGE } from '../../../messages/de.ts';
import type { en } from './en.ts';

const playerCount = (count: number): string =>
  plural(count, { one: '# Person', other: '# Personen' });
const resultCount = (count: number): string =>
  plural(count, { one: '# Ergebnis', other: '# Ergebnisse' });

export const de = {
  transfer: {
    title: 'Export und Import',
    about:
      'Eine Datei enthält alles von diesem Gerät. Der Import ergänzt Spieler, Ergebnisse und Antworten aus beliebig vielen Dateien und ändert sonst nichts.',
    export: 'Exportieren',
    import: 'Importieren',
    refused: (file, why) => `${file} lässt sich nicht importieren und hat nichts geändert. ${why}`,
    working: 'Import läuft …',
    imported: (people, results, answers) =>
      `Importiert. Neu hier: ${list([playerCount(people), resultCount(results), plural(answers, { one: '# Antwort', other: '# Antworten' })])}.`,
    leftOut: (people, results) =>
      `Ausgelassen, weil hier vergessen oder gelöscht: ${playerCount(people)} und ${resultCount(results)}.`,
    restore: 'Wiederherstellen',
    adopt: 'Spiel und Einstellungen übernehmen',
    adopted: 'Die Einstellungen der Datei gelten jetzt, ebenso ihr Spiel, falls sie eins enthält.',
    partial: (why) => `Der Datei fehlt womöglich früher Gespeichertes: ${STORAGE[why]}.`,
    questions: (count) => `Gleicher Name, gleiche Person? (${number(count)})`,
    questionsWhy:
      'Sie bleiben getrennt, bis du entscheidest. Auf der Seite der Person lässt sich das später ändern.',
    same: 'Dieselbe Person',
    different: 'Verschiedene Personen',
    allSame: (count) => `Alle dieselben (${number(count)})`,
    whichOne: 'Ist das eine dieser Personen?',
    sameAs: (name) => `Dieselbe Person wie ${name}`,
  },
} satisfies typeof en;
