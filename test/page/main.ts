import { partsLoaded } from '../support/load-parts.ts';
import { runSpecs } from './run.ts';

const FILES = import.meta.glob(['../**/*.spec.ts', '!../{cli,docs,released,browser}/**']);

void partsLoaded.then(() => runSpecs(FILES));
