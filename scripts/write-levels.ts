import { writeFileSync } from 'node:fs';
import { levelsPage } from './levels-page';

writeFileSync('docs/levels.md', levelsPage());
