/** Presses a button, and returns the milliseconds until something that matches `selector` has been painted. */
export function timePress(page, name, selector) {
  return page.evaluate(
    async ([name, selector]) => {
      const button = [...document.querySelectorAll('button')].findLast((each) =>
        (each.ariaLabel ?? each.textContent).trim().startsWith(name),
      );
      const started = performance.now();
      button.click();
      do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      while (!document.querySelector(selector));
      return performance.now() - started;
    },
    [name, selector],
  );
}
