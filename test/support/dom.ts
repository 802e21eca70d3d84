import { render } from 'lit-html';

/** Draws a template apart from the document, and returns helpers to look at it. */
export function draw(template) {
  const root = document.createElement('div');
  render(template, root);
  return look(root);
}

export function look(root) {
  const all = (selector) => [...root.querySelectorAll(selector)];
  const textOf = (element) => element?.textContent.replace(/\s+/g, ' ').trim();
  const nameOf = (element) => element.getAttribute('aria-label') ?? textOf(element);
  const labelled = (label) => all('label').find((each) => textOf(each).startsWith(label));
  const field = (label) => labelled(label).querySelector('input, select, textarea');
  return {
    root,
    all,
    field,
    text: (selector) => textOf(selector ? root.querySelector(selector) : root),
    names: (selector) => all(selector).map(nameOf),
    button: (name) => all('button').find((button) => nameOf(button).startsWith(name)),
    choose(label, words) {
      const select = field(label);
      select.selectedIndex = [...select.options].findIndex((option) => textOf(option) === words);
      select.dispatchEvent(new Event('change'));
    },
    type(label, value) {
      field(label).value = value;
      field(label).dispatchEvent(new Event('input'));
    },
  };
}

/** An element in the document, for specs about the focus. It replaces the last one. */
export function sandbox() {
  document.querySelector('.sandbox')?.remove();
  const root = Object.assign(document.createElement('div'), { className: 'sandbox' });
  return document.body.appendChild(root);
}
