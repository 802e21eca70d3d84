import { cpus } from 'node:os';
import { benchPage } from './page.js';

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
await benchPage();
