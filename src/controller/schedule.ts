/** `setTimeout`, passed in so that specs can fake it. Returns a function that cancels the timer. */
export type Schedule = (run: () => void, milliseconds: number) => () => void;
