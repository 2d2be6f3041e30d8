import errands from './errands.json';
import seeingHowMany from './seeingHowMany.json';
import countingOut from './countingOut.json';
import numerals from './numerals.json';
import comparing from './comparing.json';
import partsAndTotals from './partsAndTotals.json';
import colorNames from './colorNames.json';
import firstGame from './firstGame.json';
import race from './race.json';
import yard from './yard.json';
import playtime from './playtime.json';

export default {
  errands,
  seeingHowMany,
  countingOut,
  numerals,
  comparing,
  partsAndTotals,
  colorNames,
  firstGame,
  race,
  yard,
  playtime,
};
