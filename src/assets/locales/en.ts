import start from './en/start';
import ladders from './en/ladders';
import children from './en/children';
import grownUps from './en/grownUps.json';
import players from './en/players.json';
import data from './en/data.json';
import records from './en/records.json';
import practice from './en/practice.json';
import clinic from './en/clinic';
import importing from './en/importing.json';
import ownGoals from './en/ownGoals.json';
import tally from './en/tally.json';
import today from './en/today.json';
import otherScreen from './en/otherScreen.json';
import groups from './en/groups.json';
import minutes from './en/minutes.json';
import paper from './en/paper.json';
import skills from './en/skills.json';
import install from './en/install.json';
import lock from './en/lock.json';
import sync from './en/sync.json';
import privacy from './en/privacy.json';
import lobby from './en/lobby.json';
import remote from './en/remote.json';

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
