// ESLint 10 reads only this file, so it passes on the rules kept in .eslintrc.json.
import { FlatCompat } from '@eslint/eslintrc';
import js from '@eslint/js';

const compat = new FlatCompat({ recommendedConfig: js.configs.recommended });
export default compat.extends('./.eslintrc.json');
