// Plays a step's motion over a board's finished pictures. board/motion.py describes it.
// ipycanvas can time its own frames, but they can't be cancelled, so they would delay the next click.

import { element } from "./elements.js";
import { WIDTH } from "./scale.js";

const HURRY = 220; // milliseconds. Steps that come sooner than this after each other are not played.
const ACKNOWLEDGEMENT = 450; // milliseconds
const SURFACES = ["board", "table", "odds"];

const TURNS = {
  tumble: { rotate: ["-320deg", "0deg"], scale: [0.7, 1.1, 1] },
  flip: { rotate: ["x -720deg", "x 0deg"], translate: ["0 0", "0 -25%", "0 0"] },
  spin: { rotate: ["-900deg", "0deg"] },
};

const wantsNoMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Motion {
  constructor(root) {
    Object.assign(this, { root, shown: [], surfaces: {}, lastStepAt: Number.NEGATIVE_INFINITY });
  }

  clear() {
    for (const node of this.shown.splice(0)) node.remove();
  }

  play({ sprites, covers }) {
    const isHurried = performance.now() - this.lastStepAt < HURRY;
    this.lastStepAt = performance.now();
    this.clear();
    if (!sprites.length || isHurried || wantsNoMotion() || !this.root.checkVisibility?.()) return;
    // They are measured first, since measuring after each new patch would lay out the whole page again.
    this.surfaces = Object.fromEntries(SURFACES.map((name) => [name, this.measure(name)]));
    for (const cover of covers) this.patch(cover, cover.frames[0]);
    const animations = sprites.map((sprite) => (sprite.stops ? this.travel(sprite) : this.turn(sprite)));
    const [first] = this.shown;
    Promise.all(animations.map(({ finished }) => finished)).then(() => first.isConnected && this.clear());
  }

  measure(name) {
    const box = this.root.querySelector(`.tp-surface.tp-${name}`);
    const { left, top, width } = box.getBoundingClientRect();
    return { box, left, top, scale: width / WIDTH };
  }

  // A part of a picture, laid exactly over its place. svg.py has escaped any text in the markup.
  patch({ surface, bounds: [left, top, right, bottom] }, markup) {
    const { box, scale } = this.surfaces[surface];
    const [width, height] = [right - left, bottom - top];
    const innerHTML = `<svg viewBox="${left} ${top} ${width} ${height}">${markup}</svg>`;
    const node = element("div", { className: "tp-motion", ariaHidden: "true", innerHTML });
    for (const [side, units] of Object.entries({ left, top, width, height })) node.style[side] = `${units * scale}px`;
    this.shown.push(box.appendChild(node));
    return node;
  }

  travel(sprite) {
    // The players' cards are hidden during a review, so a token then has nowhere to fly from.
    const stops = sprite.stops.map((stop) => (this.surfaces[stop[0]].scale ? stop : sprite.centre));
    const [centre, ...places] = [sprite.centre, ...stops].map(([name, x, y]) => {
      const { left, top, scale } = this.surfaces[name];
      return { x: left + x * scale, y: top + y * scale };
    });
    const frames = places.map(({ x, y }) => ({ translate: `${x - centre.x}px ${y - centre.y}px`, easing: "ease-in-out" }));
    const timing = { delay: sprite.start * 1000, duration: sprite.seconds * 1000, fill: "both" };
    for (let count = 1; count <= sprite.counted; count++) {
      this.number(sprite.stops[count], count, timing.delay + (timing.duration * count) / (places.length - 1));
    }
    const node = this.patch(sprite, sprite.frames[0]);
    node.classList.add("tp-sprite");
    return node.animate(frames, timing);
  }

  // The piece leaves a count behind it on each space.
  number([surface, x, y], count, delay) {
    const markup = `<circle cx="${x}" cy="${y}" r="13" fill="#1c1e24"/><text x="${x}" y="${y + 6}" class="tp-counted">${Number(count)}</text>`;
    const node = this.patch({ surface, bounds: [x - 14, y - 14, x + 14, y + 14] }, markup);
    node.animate({ opacity: [0, 1] }, { delay, duration: 1, fill: "both" });
  }

  turn(sprite) {
    const duration = sprite.seconds * 1000;
    const animations = sprite.frames.map((markup, place, { length }) => {
      const node = this.patch(sprite, markup);
      const showing = { delay: (duration * place) / length, duration: duration / length };
      node.style.opacity = 0;
      node.animate({ opacity: [1, 1] }, { ...showing, fill: place === length - 1 ? "forwards" : "none" });
      return node.animate(TURNS[sprite.how], { duration, easing: "ease-out" });
    });
    return animations.at(-1);
  }
}

// A ring shows at once where a click has landed, however far away the kernel is.
export function acknowledge(surface, x, y) {
  const ring = surface.appendChild(element("div", { className: "tp-ring" }));
  Object.assign(ring.style, { left: `${x}px`, top: `${y}px` });
  const frames = wantsNoMotion() ? { opacity: [1, 1] } : { scale: [0.4, 1.2], opacity: [1, 1, 0] };
  ring.animate(frames, ACKNOWLEDGEMENT).finished.then(() => ring.remove());
}
