const STEP_MS = 750;

let timer: number | undefined;

/**
 * Acts out the list of the computers' rolls on the empty dice tray, a step at a time.
 * It holds nothing up: the player can roll at any moment, and the next swap clears the stage.
 */
export function showReplay(): void {
  const stage = document.querySelector("#stage");
  const steps = [...document.querySelectorAll("#replay li")];
  clearTimeout(timer);
  if (!stage || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const showNext = (): void => {
    const step = steps.shift();
    stage.replaceChildren(...(step?.cloneNode(true).childNodes ?? []));
    if (step) timer = window.setTimeout(showNext, STEP_MS);
  };
  showNext();
}
