import { Controller } from './controller/controller.ts';
import { animate } from './view/motion.ts';
import { Page } from './view/page.ts';
import './view/styles/index.css';

function chance(): number {
  // Zero is not a deal number.
  return crypto.getRandomValues(new Uint32Array(1))[0] || chance();
}

const page = new Page({
  root: document.getElementById('game') as HTMLElement,
  controller: new Controller(),
  chance,
  animate,
  forgetLink: () => history.replaceState(null, '', location.pathname + location.search),
});

page.followLink(location.hash);
addEventListener('hashchange', () => page.followLink(location.hash));
addEventListener('keydown', (event) => page.pressKey(event));
