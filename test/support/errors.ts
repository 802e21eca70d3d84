import { attempt } from '../../src/formats/input-error.ts';
import { explain } from '../../src/messages/messages.ts';

/** Why something was not parsed, in the words that the user gets. */
export const errorOf = (parsed) => (parsed.ok ? 'It was accepted.' : explain(parsed.problem));

/** The same, for a reader that throws. */
export const inputErrorOf = (read) => errorOf(attempt(read));
