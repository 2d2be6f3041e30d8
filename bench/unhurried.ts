import { pressUnhurriedly } from '../tests/unhurried';

/** A script for the page, so that no quick press is taken for a tremor. tsx wraps inner functions in `__name`, which the page lacks. */
export const PRESS_UNHURRIEDLY = `window.__name = (inner) => inner; (${pressUnhurriedly.toString()})()`;
