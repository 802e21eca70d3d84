import './report.css';

// eslint-disable-next-line no-control-regex -- Vitest colours its diffs for a terminal.
const COLOUR_CODES = /\u001b\[\d+m/g;

function append(parent, tag, textContent = '', className = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent, className }));
}

/** Lists specs as they finish, with failures on top. */
export class Report {
  #counts = { passed: 0, failed: 0 };
  #lists = new Map();

  constructor(root) {
    const header = append(root, 'header');
    append(header, 'h1', 'War: the specs');
    this.summary = append(header, 'p', 'Running…', 'summary');
    this.summary.setAttribute('role', 'status');
    this.failures = append(root, 'ul', '', 'failures');
    this.files = append(root, 'div', '', 'files');
  }

  add(file, title, errors) {
    const path = file.replace(/^[./]+/, '');
    const state = errors.length > 0 ? 'failed' : 'passed';
    this.#counts[state]++;
    const item = append(this.#listFor(path, state), 'li', title, state);
    for (const error of errors) {
      const reason = [path, error?.message ?? error, error?.diff].filter(Boolean).join('\n');
      append(item, 'pre', reason.replace(COLOUR_CODES, ''));
    }
  }

  finish() {
    const { passed, failed } = this.#counts;
    this.summary.textContent = `${passed} passed, ${failed} failed`;
    this.summary.classList.add(failed > 0 ? 'red' : 'green');
  }

  #listFor(path, state) {
    if (state === 'failed') return this.failures;
    if (!this.#lists.has(path)) {
      const section = append(this.files, 'section');
      append(section, 'h2', path);
      this.#lists.set(path, append(section, 'ul'));
    }
    return this.#lists.get(path);
  }
}
