import common from './common.json';
import app from './app.json';
import game from './game.json';
import table from './table.json';
import coach from './coach.json';
import review from './review.json';
import settings from './settings.json';
import input from './input.json';
import session from './session.json';
import print from './print.json';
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
import players from './players.json';
import iSpy from './iSpy.json';
import turning from './turning.json';
import stacking from './stacking.json';
import toppling from './toppling.json';
import physics from './physics.json';
import scorePad from './scorePad.json';
import offline from './offline.json';
import files from './files.json';
import unsaved from './unsaved.json';

export default {
  common,
  app,
  game,
  table,
  coach,
  review,
  settings,
  input,
  session,
  print,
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
  players,
  iSpy,
  turning,
  stacking,
  toppling,
  physics,
  scorePad,
  offline,
  files,
  unsaved,
};
