// Plain pictures on a grid of 24. Each has a shape of its own, so that none is known by its color alone.

const dot = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** What is filled, with holes where parts overlap, and what is drawn as a line. */
export interface Drawing {
  fill?: string;
  line?: string;
}

export const SIGNS = {
  moon: { fill: 'M14 2A10 10 0 1 0 22 16 9 9 0 0 1 14 2z' },
  boat: { fill: 'M2 17h20l-4 5H6zM13 1l8 14h-8zM11 5v10H4z' },
  fish: { fill: `M1 12C5 4 14 4 18 10l5-4v12l-5-4C14 20 5 20 1 12z${dot(6.5, 11, 1.3)}` },
  tree: { fill: 'M12 1l6 8h-3l6 9h-7v5h-4v-5H3l6-9H6z' },
  sun: { fill: dot(12, 12, 5), line: 'M12 1v3M12 20v3M1 12h3M20 12h3M4 4l2 2M18 18l2 2M4 20l2-2M18 6l2-2' },
  key: { line: `${dot(6, 12, 4)}M10 12h12v4M17 12v4` },
  umbrella: { fill: 'M1 13a11 11 0 0 1 22 0z', line: 'M12 13v6c0 4-5 4-5 0' },
  heart: { fill: 'M12 22C-5 11 4-3 12 7c8-10 17 4 0 15z' },
  mountain: { fill: 'M0 19L9 3l6 10 3-4 6 10z' },
  note: { fill: dot(6, 19, 3.6) + dot(17, 17, 3.6), line: 'M8.5 19V5l11-2v14M8.5 8l11-2' },
  house: { fill: 'M12 1l12 11h-4v9h-5.5v-7h-5v7H4v-9H0z' },
  leaf: { fill: 'M21 3C8 2 2 9 6 18c9 4 16-2 15-15z', line: 'M3 21l6-6' },
  bolt: { fill: 'M15 0L4 14h6l-1 10L20 9h-7z' },
  cloud: { fill: 'M6 19a5 5 0 0 1-1-10 7 7 0 0 1 13 0 5 5 0 0 1 0 10z' },
  anchor: { line: `${dot(12, 4, 2.4)}M12 7v15M8 10h8M3 14c1 10 17 10 18 0` },
  crown: { fill: 'M1 5l6 6 5-8 5 8 6-6-3 15H4z' },
  cup: { fill: 'M3 5h14v9a6 6 0 0 1-6 5H9a6 6 0 0 1-6-5z', line: 'M17 7c7-1 6 8 0 7M4 21h13' },
  plane: { fill: 'M12 0c2 1 2 4 2 8l9 6v3l-9-3v5l3 2v2l-5-1-5 1v-2l3-2v-5l-9 3v-3l9-6c0-4 0-7 2-8z' },
  drop: { fill: 'M12 0c3 6 8 10 8 15a8 8 0 0 1-16 0c0-5 5-9 8-15z' },
  bell: { fill: `M12 1c9 1 5 12 10 17H2C7 13 3 2 12 1z${dot(12, 21.5, 2.4)}` },
  paw: {
    fill: `M12 11c4 0 5 4 7 6 2 6-4 4-7 4s-9 2-7-4c2-2 3-6 7-6z${dot(3, 10.5, 2.6)}${dot(8.5, 5, 2.9)}${dot(15.5, 5, 2.9)}${dot(21, 10.5, 2.6)}`,
  },
  flag: { fill: 'M6 3c6-3 9 4 16 1v10c-7 3-10-4-16-1z', line: 'M6 3v19' },
  car: { fill: `M0 16v-5l4-1 3-6h9l4 6 4 1v5zM8.3 6l-2 4h11l-2.5-4z${dot(6, 19, 2.5)}${dot(18, 19, 2.5)}` },
  snowflake: { line: 'M12 1v22M2.5 6.5l19 11M2.5 17.5l19-11M9 3l3 3 3-3M9 21l3-3 3 3' },
  book: { fill: 'M11 6C8 4 5 4 1 4v14c4 0 7 0 10 2zM13 6c3-2 6-2 10-2v14c-4 0-7 0-10 2z' },
  mushroom: { fill: `M1 13a11 11 0 0 1 22 0zM9 14h6l1 8H8z${dot(8, 8.5, 1.8)}${dot(15, 7, 1.8)}` },
  rocket: { fill: `M12 0c5 4 6 9 5 14l4 6-6-1H9l-6 1 4-6C6 9 7 4 12 0zM10 20h4l-2 4z${dot(12, 9, 2.2)}` },
  glasses: { line: `${dot(5.5, 14, 4)}${dot(18.5, 14, 4)}M10 13h4M1.5 13L5 5M22.5 13L19 5` },
  cactus: { fill: 'M9.5 23V3.5a2.5 2.5 0 0 1 5 0V23z', line: 'M4 7v4q0 4 6 4M20 5v4q0 4-6 4' },
  gem: { fill: 'M6 3h12l5 6H1zM1 10.5h22L12 23z' },
  hourglass: { fill: 'M5 2h14c0 6-3 8-6 10 3 2 6 4 6 10H5c0-6 3-8 6-10-3-2-6-4-6-10z' },
  bicycle: { line: `${dot(5, 16, 4)}${dot(19, 16, 4)}M5 16l5-7h7l-5 7zM19 16L16 5h-2M8 6h3` },
} satisfies Record<string, Drawing>;

export const PATTERNS = {
  waves: { line: 'M2 6q5-5 10 0t10 0M2 12q5-5 10 0t10 0M2 18q5-5 10 0t10 0' },
  checks: { fill: 'M3 3h6v6H3zM15 3h6v6h-6zM9 9h6v6H9zM3 15h6v6H3zM15 15h6v6h-6z' },
  rings: { fill: dot(12, 12, 2), line: dot(12, 12, 5.8) + dot(12, 12, 10.4) },
  triangle: { fill: 'M12 0l11 19H1zM6.5 9.5h11L12 19z' },
  stripes: { fill: 'M3 3h4v18H3zM10 3h4v18h-4zM17 3h4v18h-4z' },
  pinwheel: { fill: 'M12 12V0l7 6zM12 12h12l-6 7zM12 12v12l-7-6zM12 12H0l6-7z' },
  dots: { fill: [5, 12, 19].flatMap((x) => [5, 12, 19].map((y) => dot(x, y, 2.5))).join('') },
  chevrons: { line: 'M4 9l8-6 8 6M4 15l8-6 8 6M4 21l8-6 8 6' },
  diamond: { fill: 'M12 0l12 12-12 12L0 12zM12 5l7 7-7 7-7-7zM12 9l3 3-3 3-3-3z' },
  spiral: { line: 'M12 12a2.5 2.5 0 0 1 5 0 5 5 0 0 1-10 0 7.5 7.5 0 0 1 15 0A10 10 0 0 1 2 12' },
  grid: { line: 'M8 2v20M16 2v20M2 8h20M2 16h20' },
  steps: { fill: 'M2 20v-6h6V8h6V2h6v18z' },
} satisfies Record<string, Drawing>;
