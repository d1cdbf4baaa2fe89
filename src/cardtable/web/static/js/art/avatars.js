import { picture, shape } from "./svg.js";

// Faces are drawn on a 64 by 64 square, with x = 0 down the middle so that one side mirrors the other.
const INK = "#262338";
const CREAM = "#fff8ec";
const PINK = "#ff9eaa";
const GOLD = "#ffc53d";
const SKIES = ["#ffe29a", "#bfe8ff", "#c9f0d2", "#ffd3dc", "#ded3ff", "#ffd9b8", "#b5f0ea", "#e6f3a8"];
const BRIGHTS = ["#e8505b", "#3d7be0", "#8a5cd6", "#12a08a", "#f08a24", "#e25aa5"];

/** @typedef {<T>(choices: T[]) => T} Chooser */
/** @typedef {(fur: string) => SVGElement[]} Part */

/** @type {(d: string, fill: string) => SVGElement} */
const patch = (d, fill) => shape("path", { d, fill });

/** @type {(cx: number, cy: number, rx: number, ry: number, fill: string) => SVGElement} */
const oval = (cx, cy, rx, ry, fill) => shape("ellipse", { cx, cy, rx, ry, fill });

/** @type {(cx: number, cy: number, r: number, fill: string) => SVGElement} */
const dot = (cx, cy, r, fill) => oval(cx, cy, r, r, fill);

/** @type {(y: number, width: number, height: number, rx: number, fill: string) => SVGElement} */
const box = (y, width, height, rx, fill) => shape("rect", { x: -width / 2, y, width, height, rx, fill });

/** @type {(d: string, stroke?: string, width?: number) => SVGElement} */
const line = (d, stroke = INK, width = 1.8) =>
  shape("path", { d, stroke, fill: "none", "stroke-width": width, "stroke-linecap": "round" });

/** @param {SVGElement[]} parts */
function mirrored(...parts) {
  const side = shape("g", {}, ...parts);
  const otherSide = shape("g", { transform: "scale(-1 1)" });
  otherSide.append(side.cloneNode(true));
  return shape("g", {}, side, otherSide);
}

const snout = () => [oval(0, 39, 2.8, 2, INK), line("M-5 43q2.5 3 5 0q2.5 3 5 0M0 40v3")];
const muzzle = () => [oval(0, 42, 9, 7, CREAM), ...snout()];
const beak = () => [patch("M-4.5 39q4.5-4 9 0L0 45z", "#f58a1f")];

/** @type {Record<string, {furs: string[], ear: Part, face: Part}>} */
const ANIMALS = {
  bear: {
    furs: ["#b07a4f", "#d9a05b", "#946445"],
    ear: (fur) => [dot(15, 19, 7.5, fur), dot(15, 19, 4, CREAM)],
    face: muzzle,
  },
  cat: {
    furs: ["#f5a04a", "#98a2b8", "#c79a78"],
    ear: (fur) => [patch("M4 20 17 8q3-1 3 2v22z", fur), patch("m10 20 7-7v12z", PINK)],
    face: () => [...snout(), mirrored(line("m14 40 10-1m-10 4 9 2", INK, 1), line("M3 19v5", "#0003", 2.5))],
  },
  dog: {
    furs: ["#e0ac69", "#c98d5e", "#aeb4c4"],
    ear: () => [],
    face: () => [
      mirrored(patch("M10 18q13-3 16 13 1 10-5 10-5-1-6-12z", "#6b452f")),
      ...muzzle(),
      patch("M-2.5 45h5v3a2.5 2.5 0 0 1-5 0z", "#f2647c"),
    ],
  },
  fox: {
    furs: ["#f2762e", "#e25c3a"],
    ear: (fur) => [patch("M3 20Q9 9 19 6q4 12 1 26z", fur), patch("m10 20 7-9q2 7 1 13z", "#6b3424")],
    face: () => [mirrored(patch("M-.2 41Q7 34 20.5 37 18 53-.2 53z", CREAM)), ...snout()],
  },
  frog: {
    furs: ["#62bd55", "#35b89a"],
    ear: (fur) => [dot(9.5, 25, 11.5, fur)],
    face: () => [mirrored(dot(9, 31, 6.5, CREAM)), line("M-9 42q9 8 18 0")],
  },
  koala: {
    furs: ["#9aa5b8", "#ada3c4"],
    ear: (fur) => [dot(18, 24, 10, fur), dot(19, 24, 6, CREAM)],
    face: () => [oval(0, 38.5, 4, 5.5, INK), line("M-3 47q3 2 6 0")],
  },
  lion: {
    furs: ["#ffc85c", "#f7b56b"],
    ear: (fur) => [
      line("M0 17 13 20l6 12-1 12-11 7", "#c2622a", 15),
      dot(15, 20, 5.5, fur),
      dot(15, 20, 2.5, CREAM),
    ],
    face: muzzle,
  },
  monkey: {
    furs: ["#8f5a3c", "#b5703a"],
    ear: (fur) => [dot(21, 35, 7, fur), dot(22, 35, 4, "#ffdcb5")],
    face: () => [
      mirrored(dot(7, 32, 8.5, "#ffdcb5"), oval(2, 42, 12, 9, "#ffdcb5"), dot(1.7, 39, 1, INK)),
      line("M-6 43q6 6 12 0"),
    ],
  },
  monster: {
    furs: ["#9b7bea", "#4fa8f0", "#f277b4"],
    ear: () => [patch("M7 20q7-3 8-12 8 8 2 18z", "#fff")],
    face: () => [patch("M-8 41H8a8 7.5 0 0 1-16 0", INK), mirrored(patch("M1.5 41h4l-2 4z", "#fff"))],
  },
  owl: {
    furs: ["#a2704c", "#7d78c9"],
    ear: (fur) => [patch("M0 20q12-2 20-9 2 10-1 21z", fur)],
    face: () => [mirrored(dot(8.5, 33, 9, CREAM)), ...beak()],
  },
  panda: {
    furs: ["#ffffff"],
    ear: () => [dot(15, 19, 7.5, INK)],
    face: () => [mirrored(oval(9.5, 33.5, 6.5, 7, INK), dot(9, 33, 4, "#fff")), ...snout()],
  },
  penguin: {
    furs: ["#39466b", "#3a6ea8"],
    ear: (fur) => [line("M0 19q0-5 3-7", fur, 2.5)],
    face: () => [mirrored(oval(8, 35, 9, 12, CREAM), oval(2, 44, 13, 8, CREAM)), ...beak()],
  },
  pig: {
    furs: ["#f9a3b4", "#f2a58e"],
    ear: () => [patch("M6 19q6-9 16-7 2 8-4 16z", "#e8748f")],
    face: () => [
      oval(0, 41, 7, 5, "#e8748f"),
      mirrored(oval(2.5, 41, 1.2, 1.8, INK)),
      line("M-3 48q3 2 6 0"),
    ],
  },
  rabbit: {
    furs: ["#ffffff", "#c9a585", "#b5b3cf"],
    ear: (fur) => [oval(8, 15, 5.5, 12, fur), oval(8, 15, 2.5, 8, PINK)],
    face: () => [box(43.5, 5, 5, 1.2, CREAM), ...snout()],
  },
};

const eye = (x = 9) => [oval(x, 33, 2.5, 3, INK), dot(x + 0.8, 31.8, 0.9, "#fff")];
const EYES = [
  () => [...eye(-9), ...eye()],
  () => [...eye(-9), ...eye(), mirrored(oval(14.5, 40.5, 3, 2, "#ff6b8166"))],
  () => [mirrored(line("M6 34q3-4.5 6 0", INK, 2))],
  () => [...eye(-9), line("M6 34q3-4 6 0", INK, 2)],
];

/** @type {Part[]} */
const OUTFITS = [
  () => [],
  (color) => [mirrored(patch("m0 56 8-4.5v9z", color)), dot(0, 56, 2.4, color)],
  (color) => [line("M-13 52q13 7 26 0M8 55l2 7", color, 5)],
  (color) => [mirrored(line("M3 33a6 6 0 1 0 12 0 6 6 0 1 0-12 0H0", color))],
  (color) => [patch("M-7 19 0 6l7 13q-7 3-14 0", color), dot(0, 6, 2.3, GOLD)],
];

/** @param {Chooser} choose */
function animal(choose) {
  const { furs, ear, face } = choose(Object.values(ANIMALS));
  const fur = choose(furs);
  return [
    dot(0, 32, 32, choose(SKIES)),
    oval(0, 64, 17, 15, fur),
    oval(0, 64, 17, 15, "#0002"),
    mirrored(...ear(fur)),
    oval(0, 35, 20.5, 18, fur),
    ...face(fur),
    ...choose(EYES)(),
    ...choose(OUTFITS)(choose(BRIGHTS)),
  ];
}

/** @param {Chooser} choose */
function robot(choose) {
  const paint = choose(BRIGHTS);
  const glow = choose(["#7ff5df", "#ffe07a", "#a5d8ff"]);
  const metal = "#e9eff7";
  const aerials = [
    [line("M0 18v-7", metal, 2.2), dot(0, 9, 3.4, paint)],
    [mirrored(line("m8 18 3-7", metal, 2.2), dot(11.5, 10, 2.8, paint))],
    [box(10, 14, 14, 7, GOLD)],
  ];
  const eyes = [dot(7.5, 31, 3.4, glow), line("M4.5 32q3-5 6 0", glow, 2.4), line("M7.5 29v4", glow, 4)];
  const mouths = [line("M-5 38q5 4 10 0", glow, 2), patch("M-4.5 37h9a4.5 4 0 0 1-9 0", glow)];
  return [
    dot(0, 32, 32, choose(["#4b5f86", "#3f6b7d", "#615a8c"])),
    box(46, 12, 10, 0, "#aab6c8"),
    box(53, 32, 20, 7, paint),
    ...choose(aerials),
    box(27, 48, 13, 4, paint),
    box(17, 39, 32, choose([6, 11, 15]), metal),
    box(23, 30, 21, 8, INK),
    mirrored(choose(eyes)),
    choose(mouths),
  ];
}

/**
 * Choices that depend only on the text, so every device draws the same face.
 * @param {string} text
 * @returns {Chooser}
 */
function chooserFor(text) {
  let state = 2166136261;
  for (const letter of text) state = Math.imul(state ^ (letter.codePointAt(0) ?? 0), 16777619);
  return (choices) => {
    state = Math.imul(state ^ (state >>> 15), 2246822519) + 1;
    return choices[Math.floor(((state >>> 0) / 2 ** 32) * choices.length)];
  };
}

/**
 * A friendly face: an animal for a person, a robot for a bot.
 * @param {string} seedText
 * @param {{bot?: boolean}} [options]
 * @returns {SVGElement}
 */
export function avatar(seedText, { bot = false } = {}) {
  return picture("avatar", "-32 0 64 64", ...(bot ? robot : animal)(chooserFor(seedText)));
}
