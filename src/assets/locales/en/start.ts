import home from './home';
import game from './game.json';
import table from './table.json';
import coach from './coach.json';
import review from './review.json';
import settings from './settings.json';
import session from './session.json';
import print from './print.json';
import physics from './physics.json';
import scorePad from './scorePad.json';
import offline from './offline.json';
import files from './files.json';

export default {
  ...home,
  game,
  table,
  coach,
  review,
  settings,
  session,
  print,
  physics,
  scorePad,
  offline,
  files,
};
