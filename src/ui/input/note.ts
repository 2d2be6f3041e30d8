import { cheapest, sharedArea } from './geometry';
import { decoration } from './overlay';
import styles from './overlay.module.css';
import { isOnBoard, scope } from './targets';

const CORNERS = ['bottom', 'bottom left', 'bottom right', 'top', 'top left', 'top right'];

/** Covering what an answer is chosen from is this many times worse than covering a button or the prompt. */
const BOARD_WEIGHT = 20;

/** A few words at the edge of the screen, where they cover least. Remove them when they no longer hold. */
export function showNote(text: string): HTMLElement {
  const parts = [...scope().querySelectorAll('[data-target], [data-board], [data-prompt]')].map((part) => ({
    box: part.getBoundingClientRect(),
    weight: part.matches('[data-prompt]') ? 2 : isOnBoard(part) ? BOARD_WEIGHT : 1,
  }));
  const note = Object.assign(decoration(styles.note), { textContent: text });
  note.dataset.note = cheapest(CORNERS, (corner) => {
    note.dataset.note = corner;
    const own = note.getBoundingClientRect();
    return parts.reduce((sum, { box, weight }) => sum + weight * sharedArea(own, box), 0);
  });
  return note;
}
