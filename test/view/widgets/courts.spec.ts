import { describe, expect, it } from 'vitest';
import { TITLE_COURTS, titlePicture } from '../../../src/view/start/title-picture.ts';
import { courtPreloadJobs, pendingCourts } from '../../../src/view/widgets/courts.ts';
import { rules } from '../../support/cards.ts';
import { draw } from '../../support/dom.ts';

describe('the court figures', () => {
  it("are read one at a time, the title's first, and each of its cards waits for its own", () => {
    const [, ...jobs] = courtPreloadJobs(TITLE_COURTS);
    const { all } = draw(titlePicture(rules()));
    const shown = jobs.map((job) => [all('.card').length, job()][0]);
    expect([shown, pendingCourts.value]).toEqual([[1, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4], []]);
  });
});
