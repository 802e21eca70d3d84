import { withMessages } from '../../../messages/messages.ts';
import { en } from './en.ts';

export const t = withMessages(en);
