// What the specs get when they import "vitest" in tests.html: Vitest's own runner and matchers.
// There are no fake timers, snapshots or module mocks, so specs pass their fakes in.
import {
  chai,
  getState,
  GLOBAL_EXPECT,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
} from '@vitest/expect';
import { getCurrentTest } from '@vitest/runner';
import { fn } from '@vitest/spy';

export { afterEach, beforeAll, beforeEach, describe, it } from '@vitest/runner';
export const vi = { fn };

chai.use(JestExtend);
chai.use(JestChaiExpect);
chai.use(JestAsymmetricMatchers);

// Tying an assertion to its test is what fails the test when nobody awaits the assertion.
export const expect = (value, message) => chai.expect(value, message).withTest(getCurrentTest());
Object.assign(expect, chai.expect, { getState: () => getState(expect) });
chai.util.addMethod(chai.Assertion.prototype, 'withTest', function (test) {
  chai.util.flag(this, 'vitest-test', test);
  return this;
});
globalThis[GLOBAL_EXPECT] = expect;
setState({ assertionCalls: 0 }, expect);
