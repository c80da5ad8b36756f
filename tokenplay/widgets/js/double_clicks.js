// Drops the second half of a double click, where that would do something that was not meant.

const SAME_PLACE = 12; // pixels
const DOUBLE_TAP = 350; // milliseconds

// The browser counts a mouse's clicks, in `detail`. Not every phone counts taps, so those are timed.
function isSecondHalf(click, first) {
  const isNear = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < SAME_PLACE;
  const isQuickTap = click.pointerType !== "mouse" && click.timeStamp - first.timeStamp < DOUBLE_TAP;
  return click.detail > 0 && isNear && (isQuickTap || click.detail === 2); // a key press has no detail
}

// `controls` and `onceOnly` are selectors. A double click that begins on one of the controls counts
// once if that control is once-only, or if the first half has slid something else under the pointer.
export function countDoubleClicksOnce(area, controls, onceOnly = controls) {
  let first = null;
  function clicked(click) {
    const control = click.target.closest?.(controls);
    const isOnceOnly = control?.matches(onceOnly);
    if (first && isSecondHalf(click, first.click) && (first.isOnceOnly || isOnceOnly || control !== first.control)) {
      click.stopImmediatePropagation();
      click.preventDefault();
    } else {
      first = control && { click, control, isOnceOnly };
    }
  }
  area.addEventListener("click", clicked, { capture: true });
}
