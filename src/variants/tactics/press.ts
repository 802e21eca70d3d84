import type { Controller } from '../../controller/controller.ts';
import type { Tap } from '../../controller/playback/tap-filter.ts';
import { pickerOf, pickMove } from './moves.ts';

/** A press of an open card, or of its key. */
export function pressOpenCard(controller: Controller, place: number, tap?: Tap): void {
  const { match } = controller;
  const seat = match && pickerOf(match);
  if (seat === null || match?.players[seat].computer) return;
  controller.play(seat, pickMove(place), tap);
}
