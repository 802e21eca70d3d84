import { partsLoaded } from './load-parts.ts';

await partsLoaded;
