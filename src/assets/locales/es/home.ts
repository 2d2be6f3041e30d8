import common from './common.json';
import app from './app.json';
import input from './input.json';
import runner from './runner.json';
import sorting from './sorting.json';
import sequences from './sequences.json';
import designs from './designs.json';
import longLine from './longLine.json';
import matchingCards from './matchingCards.json';
import numberFinding from './numberFinding.json';
import counting from './counting.json';
import colors from './colors.json';
import henRace from './henRace.json';
import iSpy from './iSpy.json';
import turning from './turning.json';
import stacking from './stacking.json';
import toppling from './toppling.json';
import unsaved from './unsaved.json';

export default {
  common,
  app,
  input,
  runner,
  sorting,
  sequences,
  designs,
  longLine,
  matchingCards,
  numberFinding,
  counting,
  colors,
  henRace,
  iSpy,
  turning,
  stacking,
  toppling,
  unsaved,
};
