import { describe, expect, it } from 'vitest';
import { Navigation } from '../../src/controller/navigation.ts';

describe('navigation', () => {
  it('closes sheets from the top down', () => {
    const navigation = new Navigation();
    const { dialog, cover, panel } = navigation;
    dialog.value = cover.value = panel.value = 'open';
    const close = () => [
      navigation.closeSheet(),
      [dialog, cover, panel].filter(({ value }) => value),
    ];
    expect([close(), close(), close(), close()]).toEqual([
      [true, [cover, panel]],
      [true, [panel]],
      [true, []],
      [false, []],
    ]);
  });
});

it('is as deep as the number of sheets that Back would close', () => {
  const navigation = new Navigation();
  navigation.openCover('progress');
  navigation.dialog.value = 'records';
  navigation.openCover('player');
  navigation.dialog.value = 'merge';
  navigation.openOver('confirm');
  const depths = [navigation.depth];
  while (navigation.closeSheet()) depths.push(navigation.depth);
  expect(depths).toEqual([5, 4, 3, 2, 1, 0]);
});
