// German: model-written, and not yet reviewed by a native speaker.
import { number } from '../../../messages/de.ts';
import type { en } from './en.ts';

export const de = {
  teachers: {
    earlierNote: '(früher getippt, gilt für dieses Spiel nicht)',
    headingNote: 'Um ein bestimmtes Spiel zu zeigen oder ein Programm zu prüfen.',
    useAgain: 'Diese Verteilung wieder nehmen',
    title: 'Lehrkräfte',
    field: 'Nummer der Verteilung oder Link',
    onlySeeds: 'Bei einer eigenen Verteilung bestimmt die Nummer nur das Mischen.',
    heading: 'Eigene Verteilung',
    examples: 'Beispiele',
    exampleNames: {
      war: 'Ein Krieg',
      doubleWar: 'Ein Doppelkrieg',
      shortWar: 'Ein kurzer Krieg',
      lastCard: 'Letzte Karten gleich',
      draw: 'Ein Unentschieden',
      endless: 'Ein endloses Spiel',
    },
    text: 'Verteilung als Text',
    textNote: '(ein Stapel pro Person, oberste Karte zuerst; J = Bube, Q = Dame)',
    openFile: 'Datei öffnen',
    clear: 'Leeren',
    seat: (players) => `Mit ${number(players)} Personen spielen`,
    lesson: 'Ein Link für die Klasse',
    chooseLesson: 'Übung auswählen',
    enlarge: 'Code groß zeigen',
    lessonField: 'Code oder Link der Übung',
    openLesson: 'Öffnen',
  },
} satisfies typeof en;
