// Installs the packages if any is missing or out of date. It runs before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { dependencies, devDependencies } = read('package.json');

const ready = Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
  const path = `node_modules/${name}/package.json`;
  return existsSync(path) && read(path).version === version;
});

if (!ready)
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
