import { describe, expect, it } from 'vitest';
import { Cell } from '../../src/controller/cell.ts';

describe('a cell', () => {
  it('tells its listeners of changes only', () => {
    const cell = new Cell({ a: 1, b: 1 });
    const heard = [];
    cell.listen((value) => heard.push(value));
    cell.set(cell.value);
    cell.update({ b: 2 });
    expect(heard).toEqual([{ a: 1, b: 2 }]);
  });
});
