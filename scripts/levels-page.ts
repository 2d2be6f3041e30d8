import { ACTIVITIES_AND_LADDERS } from '../src/activities/catalog';
import type { Activity } from '../src/activities/contract';
import { linkTo } from '../src/activities/ids';
import { activityAbout, activityName, dialName, dialValueName, levelName } from '../src/activities/naming';
import en from '../src/assets/locales/en';
import { createTranslator } from '../src/words/translator';

const { t } = createTranslator('en', en);

const table = (...rows: string[][]): string =>
  [rows[0] ?? [], rows[0]?.map(() => '---') ?? [], ...rows.slice(1)].map((row) => `| ${row.join(' | ')} |`).join('\n');

function section({ id, skills, levels, dials }: Activity): string {
  const levelRows = levels.map((level, index) => {
    const before = levels[index - 1];
    const named = Object.keys(level).filter((dial) => level[dial] !== before?.[dial]);
    return [
      String(index + 1),
      levelName(t, id, index + 1),
      named.map((dial) => `\`${dial}=${level[dial]}\``).join(' '),
    ];
  });
  const dialRows = Object.entries(dials).map(([dial, values]) => {
    const worded = values.map((value) =>
      typeof value === 'string'
        ? `${dialValueName(t, id, dial, value)} (\`${value}\`)`
        : dialValueName(t, id, dial, value),
    );
    return [dialName(t, id, dial), `\`${dial}\``, worded.join(', ')];
  });
  return [
    `## ${activityName(t, id)}`,
    `${activityAbout(t, id)} Address: \`#/activity/${linkTo(id)}\`.`,
    `Works on: ${skills.map((skill) => t(`runner.skills.${skill}`).toLowerCase()).join(', ')}.`,
    table(['Level', 'What it is', 'Dials that change'], ...levelRows),
    table(['Dial', 'In a link', 'Values'], ...dialRows),
  ].join('\n\n');
}

/** docs/levels.md, from the same data and words as the app's level picker. */
export function levelsPage(): string {
  const intro =
    '`npm run docs` writes this page from the app’s own data. [Activities](activities.md) explains how levels and dials work, and [Ladders](ladders.md) what each skill’s ladder tests.';
  return `${['# Levels and dials', intro, ...ACTIVITIES_AND_LADDERS.map(section)].join('\n\n')}\n`;
}
