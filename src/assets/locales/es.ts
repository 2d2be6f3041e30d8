import start from './es/start';
import ladders from './es/ladders';
import children from './es/children';
import grownUps from './es/grownUps.json';
import players from './es/players.json';
import data from './es/data.json';
import records from './es/records.json';
import practice from './es/practice.json';
import clinic from './es/clinic';
import importing from './es/importing.json';
import ownGoals from './es/ownGoals.json';
import tally from './es/tally.json';
import today from './es/today.json';
import otherScreen from './es/otherScreen.json';
import groups from './es/groups.json';
import minutes from './es/minutes.json';
import paper from './es/paper.json';
import skills from './es/skills.json';
import install from './es/install.json';
import lock from './es/lock.json';
import sync from './es/sync.json';
import privacy from './es/privacy.json';
import lobby from './es/lobby.json';
import remote from './es/remote.json';

export default {
  ...start,
  ...ladders,
  ...children,
  grownUps,
  players,
  data,
  records,
  practice,
  clinic,
  importing,
  ownGoals,
  tally,
  today,
  otherScreen,
  groups,
  minutes,
  paper,
  skills,
  install,
  lock,
  sync,
  privacy,
  lobby,
  remote,
};
