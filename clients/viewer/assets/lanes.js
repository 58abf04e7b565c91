// Five lanes of events on a time line. It is one canvas, so ten thousand events cost little more than ten.

import { duration, h } from "./dom.js";

const LANES = ["planner", "browser", "verifier", "diagnoser", "acceptor"];
const [LABELS, MARGIN, TOP, LANE, FOOT] = [88, 16, 22, 20, 20];
const HEIGHT = TOP + LANES.length * LANE + FOOT;
const FEWEST_SHOWN = 12;

export class Lanes {
  #ticks;
  #places = [];
  #index = 0;
  // The part of the line that is in view: where it begins, and how long it is. With no span, all of it.
  #from = 0;
  #span = null;

  constructor(ticks, select, signal) {
    this.#ticks = ticks;
    this.element = h("canvas.lanes", { role: "slider", tabindex: 0, "aria-label": "Time line", "aria-valuemin": 1 });
    this.element.style.height = `${HEIGHT}px`;
    const on = (type, listener) => this.element.addEventListener(type, listener, { passive: false });
    on("pointerdown", (event) => {
      this.element.setPointerCapture(event.pointerId);
      select(this.#nearest(event.offsetX));
    });
    on("pointermove", (event) => {
      const index = this.#nearest(event.offsetX);
      if (this.element.hasPointerCapture(event.pointerId)) select(index);
      else this.element.title = `${ticks[index].type}: ${ticks[index].gist}`;
    });
    on("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / 300));
    });
    const observer = new ResizeObserver(() => this.draw());
    observer.observe(this.element);
    addEventListener("themechange", () => this.draw(), { signal });
    signal.addEventListener("abort", () => observer.disconnect());
  }

  // Events are a millisecond or ten seconds apart, so a pause takes more room, but not in proportion.
  #place() {
    const [places, ticks] = [this.#places, this.#ticks];
    for (let at = places.length; at < ticks.length; at++) {
      const pause = at ? Math.max(0, ticks[at].time - ticks[at - 1].time) : 0;
      places.push(at ? places[at - 1] + 1 + Math.min(Math.sqrt(pause * 30), 8) : 0);
    }
  }

  get #whole() {
    return Math.max(this.#places.at(-1), 40);
  }

  get #scale() {
    return (this.element.clientWidth - LABELS - MARGIN) / (this.#span ?? this.#whole);
  }

  #firstFrom(place) {
    let [low, high] = [0, this.#places.length - 1];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (this.#places[middle] < place) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #nearest(x) {
    const place = this.#from + (x - LABELS) / this.#scale;
    const after = this.#firstFrom(place);
    return after && place - this.#places[after - 1] < this.#places[after] - place ? after - 1 : after;
  }

  zoom(factor) {
    const [before, here] = [this.#span ?? this.#whole, this.#places[this.#index]];
    const span = Math.max(before / factor, FEWEST_SHOWN * 2);
    this.#span = span < this.#whole ? span : null;
    this.#from = here - ((here - this.#from) * span) / before;
    this.show(this.#index);
  }

  show(index) {
    this.#place();
    const [here, span, tick] = [this.#places[index], this.#span ?? this.#whole, this.#ticks[index]];
    this.#index = index;
    this.#from = Math.max(0, Math.min(Math.max(this.#from, here - span), here, this.#whole - span));
    Object.assign(this.element, {
      ariaValueMax: this.#ticks.length,
      ariaValueNow: index + 1,
      ariaValueText: `Event ${tick.seq}, ${tick.type} by the ${tick.actor}. ${tick.gist}`,
    });
    this.draw();
  }

  draw() {
    const [canvas, ticks, width] = [this.element, this.#ticks, this.element.clientWidth];
    if (!width || !this.#places.length) return;
    [canvas.width, canvas.height] = [width * devicePixelRatio, HEIGHT * devicePixelRatio];
    const pen = canvas.getContext("2d");
    const style = getComputedStyle(canvas);
    const colours = new Map();
    const colour = (name) => colours.get(name) ?? colours.set(name, style.getPropertyValue(`--${name}`)).get(name);
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = `11px ${style.fontFamily}`;
    pen.textBaseline = "middle";
    const [scale, from] = [this.#scale, this.#from];
    const x = (index) => LABELS + (this.#places[index] - from) * scale;
    const y = (actor) => TOP + (LANES.indexOf(actor) + 0.5) * LANE;
    const [first, last] = [this.#firstFrom(from), this.#firstFrom(from + (this.#span ?? this.#whole))];
    const scene = { pen, colour, x, y, first, last, width, ticks, radius: Math.max(1, Math.min(4, scale * 0.6)) };
    drawSteps(scene, ticks[this.#index].step);
    drawLanes(scene);
    drawEvents(scene, this.#index);
    drawClock(scene);
    drawCursor(scene, this.#index);
  }
}

function drawSteps({ pen, colour, x, first, last, ticks }, current) {
  let labelled = 0;
  for (let start = first, end = first; start <= last; start = end) {
    while (end <= last && ticks[end].step === ticks[start].step) end++;
    const [step, left, right] = [ticks[start].step, x(start) - 3, end <= last ? x(end) - 3 : x(last) + 8];
    if (step && (step === current || (step % 2 && right - left > 4))) {
      pen.fillStyle = colour(step === current ? "chosen" : "sunk");
      pen.fillRect(left, 2, Math.max(right - left, 1), HEIGHT - FOOT - 2);
    }
    if (step && left > labelled) {
      pen.fillStyle = colour(step === current ? "accent" : "dim");
      pen.fillText(step, left + 4, 12);
      labelled = left + pen.measureText(step).width + (right - left > 12 ? 4 : 40);
    }
  }
}

function drawLanes({ pen, colour, y, width }) {
  pen.fillStyle = colour("dim");
  pen.fillText("step", 14, 12);
  for (const actor of LANES) {
    pen.fillStyle = colour("line");
    pen.fillRect(LABELS - 6, Math.floor(y(actor)), width - LABELS - 2, 1);
    pen.fillStyle = colour(actor);
    pen.fillText(actor[0].toUpperCase() + actor.slice(1), 14, y(actor));
  }
}

function drawEvents({ pen, colour, x, y, first, last, ticks, radius }, index) {
  if (radius > 2) {
    pen.beginPath();
    for (let at = first; at <= last; at++) if (ticks[at].actor !== "client") pen.lineTo(x(at), y(ticks[at].actor));
    [pen.strokeStyle, pen.globalAlpha] = [colour("dim"), 0.28];
    pen.stroke();
  }
  // Trouble is drawn last, so that no crowd of plain events hides it.
  for (const toned of [false, true]) {
    const drawn = new Map();
    for (let at = first; at <= last; at++) {
      const { actor, tone } = ticks[at];
      const column = Math.round(x(at));
      if (!!tone !== toned || drawn.get(actor) === column) continue;
      drawn.set(actor, column);
      pen.globalAlpha = opacityOf(ticks[at], at > index);
      pen.fillStyle = colour(tone || (actor === "client" ? "dim" : actor));
      if (actor === "client") pen.fillRect(column - 1, TOP, 2, LANES.length * LANE);
      else if (toned) diamond(pen, x(at), y(actor), 6);
      else if (radius > 1.5) disc(pen, x(at), y(actor), radius);
      else pen.fillRect(column, y(actor) - 4, 1, 8);
    }
  }
  pen.globalAlpha = 1;
}

function opacityOf({ tone, inherited }, isLater) {
  if (tone) return 1;
  if (isLater) return 0.32;
  return inherited ? 0.6 : 1;
}

function disc(pen, x, y, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function diamond(pen, x, y, size) {
  pen.beginPath();
  for (const [across, down] of [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ])
    pen.lineTo(x + across * size, y + down * size);
  pen.fill();
}

function drawClock({ pen, colour, x, first, last, width, ticks }) {
  pen.fillStyle = colour("dim");
  pen.fillText("time", 14, HEIGHT - 9);
  for (let at = first, free = 0; at <= last; at++) {
    if (x(at) < free || x(at) > width - 60) continue;
    pen.fillRect(Math.round(x(at)), HEIGHT - FOOT, 1, 5);
    pen.fillText(duration(ticks[at].elapsed), x(at) + 4, HEIGHT - 9);
    free = x(at) + 110;
  }
}

function drawCursor({ pen, colour, x, y, ticks }, index) {
  pen.fillStyle = pen.strokeStyle = colour("ink");
  pen.fillRect(x(index) - 0.75, TOP - 2, 1.5, LANES.length * LANE + 2);
  if (ticks[index].actor === "client") return;
  pen.lineWidth = 1.5;
  pen.beginPath();
  pen.arc(x(index), y(ticks[index].actor), 8.5, 0, 2 * Math.PI);
  pen.stroke();
}
