import terms from './clinic/terms.json';
import clients from './clinic/clients.json';
import goals from './clinic/goals.json';
import notes from './clinic/notes.json';
import reports from './clinic/reports.json';

export default { ...terms, ...clients, ...goals, ...notes, ...reports };
