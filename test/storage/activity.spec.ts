import { expect, it } from 'vitest';
import { activityOf } from '../../src/storage/activity.ts';
import { device } from '../support/devices.ts';

it("lists each player's games, the latest first, with the unfinished ones that have answers", async () => {
  const tab = await device();
  tab.play('Ada', 'Bo');
  tab.deal(['Cy', 'Ada'], '#facts=add-10');
  tab.round();
  expect(activityOf(tab.store).get(tab.named('Ada'))).toMatchObject([
    { seat: 1, partners: ['Cy'] },
    { seat: 0, partners: ['Bo'] },
  ]);
});
