import { describe, expect, it, vi } from 'vitest';
import { InputError } from '../../src/formats/input-error.ts';
import { Entries } from '../../src/storage/entries.ts';
import { Validator } from '../../src/storage/validator.ts';

const refusing = (code) => () => {
  throw new InputError({ code });
};
const sound = (value, tab = 'other') => ({ key: 'settings/sound', value, time: 500, tab });
const stored = (entry) => new Map([[entry.key, entry]]);

function inspect(tryGame = () => {}) {
  const [entries, foundNewer] = [new Entries('mine', () => 100), vi.fn()];
  return { entries, foundNewer, validator: new Validator({ entries, tryGame, foundNewer }) };
}

describe('the validator', () => {
  it('lets in another tab’s entry, as news only once, and as already saved', () => {
    const { validator, entries } = inspect();
    expect([1, 2].map(() => validator.takeStored(stored(sound(true))))).toEqual([
      [sound(true)],
      [],
    ]);
    expect([entries.get('settings/sound'), entries.unsaved]).toEqual([sound(true), []]);
  });

  it('sets a damaged entry aside, and writes over it', () => {
    const { validator, entries } = inspect();
    expect(validator.takeStored(stored(sound('loud')))).toEqual([]);
    expect(entries.unsaved).toMatchObject([
      { value: { where: 'settings/sound', text: JSON.stringify(sound('loud')) } },
      { key: 'settings/sound', value: null, time: 501 },
    ]);
    expect(validator.damagedParts.value).toEqual(['settings']);
  });

  it('sets aside a game that the rules refuse', () => {
    const { validator, entries } = inspect(refusing('not-an-export'));
    expect(validator.take('war:game', 'text', () => [{ ...sound({}), key: 'game' }])).toBeNull();
    expect([entries.get('game'), validator.damagedParts.value]).toEqual([undefined, ['game']]);
  });

  it('reports the same damage only once', () => {
    const { validator } = inspect();
    const meet = () => validator.take('war:result:x', 'torn', refusing('not-an-export'));
    meet();
    expect(validator.damagedParts.value).toEqual(['records']);
    validator.damagedParts.value = [];
    meet();
    expect(validator.damagedParts.value).toEqual([]);
  });

  it('does not take a newer version for damage', () => {
    const { validator, entries, foundNewer } = inspect();
    validator.take('war:game', 'text', refusing('newer-version'));
    expect([foundNewer.mock.calls.length, entries.unsaved]).toEqual([1, []]);
  });
});
