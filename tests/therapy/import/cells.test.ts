import { expect, test } from 'vitest';
import { layoutOf, withField } from '../../../src/therapy/import/columns';
import { readText } from '../../../src/therapy/import/files/text';
import { templateHeadings } from '../../../src/therapy/import/importText';
import { createWriter } from '../../../src/therapy/wording/writer';
import { translators } from '../../words/translators';
import { read } from './caseload';

/** What is read from the first row's cells, or the cause of its refusal. */
function first(field: 'due' | 'weekdays' | 'reviewOn', headings: string, ...rows: string[]): unknown {
  const { pupils, problems } = read([`Name|${headings}`, ...rows.map((row, at) => `Pupil ${at}|${row}`)]);
  return problems.find(({ row }) => row === 2)?.cause ?? pupils[0]?.[field];
}

const week = (minutes: number, visits?: number) => ({ minutes, per: 'week', visits });
const month = (minutes: number, visits?: number) => ({ minutes, per: 'month', visits });

test.each([
  ...['2 x 30', '2X30', '2×30 min/wk', '30 x 2', '30 min x 2', '30 min 2x/week', '2x/wk x 30 min', '2xwk 30min']
    .concat('twice a week for 30 minutes', '2 sesiones de 30 minutos', '60 min/week (2x30)', '2 30-minute sessions')
    .concat('1 x 30 individual + 1 x 30 group', '2/week, 30 min', '2 x 30’', '2x30 weekly', '"2 x\n30"', '2 x 0.5 hr')
    .map((cell) => ['Minutes', cell, week(60, 2)]),
  ...['60', '60.0', '60 min', '1 hour', '1:00', '60 mpw'].map((cell) => ['Minutes', cell, week(60)]),
  ['Minutes', '1x/week 30 min', week(30, 1)],
  ['Minutes', '1,5 h', week(90)],
  ['Minutes', '1 hr 30 min', week(90)],
  ['Minutes per week', '120/month', month(120)],
  ['Min/mo', '4 x 30', month(120, 4)],
  ['Minutos al mes', '120', month(120)],
  ['Hours per week', '1.5', week(90)],
  ['Frequency', '2 x 30', week(60, 2)],
  ['Service', '30 min monthly', month(30)],
  ['Service', 'OT', undefined],
  ['Time', '9:30', undefined],
  ['Consult minutes', '15', undefined],
  ['Minutes', 'TBD', undefined],
  ['Minutes per week|Minutes per month', '|120', month(120)],
  ['Minutes per week|Minutes per month', '30|120', week(30)],
  ['Indiv. min/wk|Group min/wk', '30|20', week(50)],
  ['Indiv. min/wk|Group min/wk', '|20', week(20)],
  ['Individual|Group', '1 x 30|2 x 20', week(70, 3)],
  ['Push-in minutes|Pull-out minutes', '15|30', week(45)],
  ['Minutes|Group minutes', '30|30', week(60)],
  ['Group', '12', undefined],
  ['Individual minutes|Group minutes|Total minutes', '30|20|50', week(50)],
  ['Individual min/week|Group min/month', '30|60', 'twoPeriods'],
  ['Individual min/week|Group min/month', '0|60', month(60)],
  ['Ind frequency|Ind duration|Group frequency|Group duration', '1x/week|30|2x/week|20', week(70, 3)],
  ['Sessions per week|Individual min/week|Group min/week', '2|30|20', week(50, 2)],
  ['Minutes', '1/2 hour', week(30)],
  ['Minutes', '1½ hr/week', week(90)],
  ['Minutes', '2 x 3/4 hr', week(90, 2)],
  ['Minutes', '2/3 hour', 'minutes'],
  ['Minutes', '2 x 30:00', week(60, 2)],
  ['Minutes', '7,5 min x 2', week(15, 2)],
  ['Minutes', '2,5 min', 'minutes'],
  ['PT minutes|OT minutes', '45|30', week(30)],
  ['Frequency|Minutes', '2x/week|60 min/week', week(60, 2)],
  ['Days|Frequency|Minutes', 'Mon/Wed|weekly|60', week(60, 1)],
  ['Service|Minutes', '2x/week|30', week(60, 2)],
  ['Frequency|Duration', '2x/week|30', week(60, 2)],
  ['Frequency|Minutes', '3x/month|20', month(60, 3)],
  ['Frequency|Minutes', 'Monthly|30', month(30, 1)],
  ['Frequency|Minutes', '2x/week|2 x 30', week(60, 2)],
  ['Frequency|Minutes', '2 x 30|60', week(60, 2)],
  ['Sessions per week|Minutes per week', '2|60', week(60, 2)],
  ['Days|Minutes per session', 'M/W/F|20', week(60, 3)],
  ['Minutes per session', '20', 'noVisits'],
  ['Frequency', '2x/week', 'noMinutes'],
  ...['20-30', '20-30 min', '30/60', 'consult', '2', '-30', '1,200', '30 min/week x 2', '99999', '2 x 3'].map(
    (cell) => ['Minutes', cell, 'minutes'],
  ),
  ...[
    '300/year',
    '30 min biweekly',
    '30 every other week',
    '90 per quarter',
    '120 minutes per 9 weeks',
    '60 min/2 weeks',
    '30 min per 3 months',
    '30 min x 36 weeks',
  ].map((cell) => ['Minutes', cell, 'period']),
  ['Minutes per year', '900', 'period'],
] as [string, string, unknown][])('under "%s", "%s" is %j', (headings, cells, due) => {
  expect(first('due', headings, cells)).toEqual(due);
});

test.each([
  ['Type|Minutes', ['Individual|30', 'Group|30', 'Group|30'], week(60)],
  ['Service', ['1 x 30 individual', '2 x 20 group'], week(70, 3)],
  ['Day|Minutes per session', ['Mon|30', 'Wed|20', 'Mon|30'], week(50, 2)],
  ['Minutes|Goal', ['30|Cut', '30|Write'], week(30)],
])('under "%s", one pupil’s rows %j come to %j', (headings, rows, due) => {
  const { pupils, problems } = read([`Name|${headings}`, ...rows.map((row) => `Pupil A|${row}`)]);
  expect([pupils.map((pupil) => pupil.due), problems]).toEqual([[due], []]);
});

test('minutes with no period are shown as an assumption, which she can switch', () => {
  const lines = ['Name|Minutes', 'Pupil A|30/week', 'Pupil B|120'];
  expect(read(lines).assumed).toBe('120');
  expect(read(lines, { period: 'month' }).pupils.map(({ due }) => due)).toEqual([week(30), month(120)]);
  expect(read(['Name|Weekly minutes', 'Pupil B|120']).assumed).toBeUndefined();
});

test.each([
  ...['Mon/Wed', 'M, W', 'mw', 'MONDAYS & WEDS.', 'lun y mié', 'L, X', 'Mon 9:30, Wed 1 pm', '"Wed\nMon"'].map(
    (cell) => ['Days', [cell], [1, 3]],
  ),
  ...['T/Th', 'TR', 'TTh', 'TuTh', 'Tues. and Thurs.', 'mar, jue'].map((cell) => ['Days', [cell], [2, 4]]),
  ...['Mon-Fri', 'M–F', 'M T W T F', 'daily', 'lunes a viernes', 'LMMJV'].map((cell) => [
    'Days',
    [cell],
    [1, 2, 3, 4, 5],
  ]),
  ['When', ['Mon 9:30-10:00'], [1]],
  ['Schedule', ['mornings'], undefined],
  ['Mon|Tue|Wed|Thu|Fri', ['x||9:30|no|FALSE'], [1, 3]],
  ['M|T|W|T|F', ['|x||x|'], [2, 4]],
  ['L|M|M|J|V', ['||sí||x'], [3, 5]],
  ['M|F', ['x|'], undefined],
  ['Days', ['Varies'], undefined],
  ['Days', ['MWF'], [1, 3, 5]],
  ['Days', ['M-W-F'], [1, 3, 5]],
  ['Days', ['M'], [1]],
  ['Days', ['T'], [2]],
  ['Días', ['M', 'W, F'], [1]],
  ['Días', ['M', 'X'], [2]],
  ['Días', ['M', 'Mar'], [3]],
  ['Días', ['M', 'J'], 'eitherDay'],
  ['Days', ['T', 'W, T'], 'eitherDay'],
  ['Days', ['T-Th'], 'eitherDay'],
  ['Days', ['S'], 'eitherDay'],
  ['Days', ['Mon or Wed'], 'days'],
  ['Days', ['2'], 'days'],
  ['Days', ['constructor'], 'days'],
] as [string, string[], unknown][])('under "%s", the first of %j is %j', (heading, cells, days) => {
  expect(first('weekdays', heading, ...cells)).toEqual(days);
});

test.each([
  ...['2027-03-15', '3/15/27', '15/03/2027', '15.3.2027', 'March 15th, 2027', '15-Mar-27', '15 de marzo de 2027']
    .concat('Monday, March 15, 2027', '2027-03-15T23:30:00-08:00', '3/15/2027 12:00 AM', '46461', '20270315')
    .map((cell) => [cell, '2027-03-15']),
  ['3/3/2027', '2027-03-03'],
  ...['2/30/2027', '13/13/2027', 'March 2027', '3/15', 'soon', '3/15/207'].map((cell) => [cell, 'date']),
])('the date "%s" is %s', (cell, day) => {
  expect(first('reviewOn', 'IEP date', cell)).toBe(day);
});

test('a date that could be either way round is asked about once, unless its column settles it', () => {
  const lines = ['Name|Review', 'Pupil A|3/4/2027', 'Pupil B|5/6/2027'];
  const days = (...given: Parameters<typeof read>) => read(...given).pupils.map(({ reviewOn }) => reviewOn);
  expect(read(lines).questions).toMatchObject([{ column: 1, example: '3/4/2027' }]);
  expect(days(lines)).toEqual([undefined, undefined]);
  expect(days(lines, { dateOrders: { 1: 'dayFirst' } })).toEqual(['2027-04-03', '2027-06-05']);
  expect(days([...lines, 'Pupil C|5/26/2027'])).toEqual(['2027-03-04', '2027-05-06', '2027-05-26']);
  expect(read(lines).questions[0]?.order).toBeUndefined();
  expect(read([...lines, 'Pupil C|5/26/2027']).questions).toEqual([]);
  const mixed = [...lines, 'Pupil C|5/26/2027', 'Pupil D|5/27/2027', 'Pupil E|13/1/2027'];
  const certain = ['2027-05-26', '2027-05-27', '2027-01-13'];
  expect(read(mixed).questions).toMatchObject([{ order: undefined }]);
  expect(days(mixed)).toEqual([undefined, undefined, ...certain]);
  expect(days(mixed, { dateOrders: { 1: 'monthFirst' } })).toEqual(['2027-03-04', '2027-05-06', ...certain]);
});

test.each([
  ['Will cut\na line.', ['Will cut a line.']],
  ['Will cut\r\na line.', ['Will cut a line.']],
  ['Will cut\na line.\n\nWill write.', ['Will cut a line.', 'Will write.']],
  ['\nWill cut.\r\n \r\n\r\nWill write.\n\n', ['Will cut.', 'Will write.']],
  ['1. Will cut\na line.\n\n2. Will write.', ['Will cut a line.', 'Will write.']],
])('the cell %j holds the goals %j', (cell, wordings) => {
  expect(read(['Name|Goal', `Pupil A|"${cell}"`]).pupils[0]?.goals.map(({ wording }) => wording)).toEqual(wordings);
});

const fieldsOf = (text: string) => layoutOf(readText(text)).fields.map((field) => field ?? '-');

test.each([
  ['Student Name,Student ID,Building,Gr.,Service Days,IEP Date', 'name pupilId school grade weekdays reviewOn'],
  ['"Last, First",ID#,Site,Goal 1,Goal #2,DOB,Parent name,#', 'name pupilId school goal goal - - -'],
  ['first_name,LastName,StudentID,Review (mm/dd/yy),Teacher', 'firstName lastName pupilId reviewOn -'],
  ['Student (Last; First),Goal area,IEP Goals,Target date,Tags', 'name goalName goal goalBy tags'],
  ['Nombre;Apellidos;Matrícula;Colegio;Curso;Días;Objetivo 1', 'firstName lastName pupilId school grade weekdays goal'],
  ['Nombre del alumno;Revisión anual;Minutos semanales;Metas', 'name reviewOn minutes goal'],
  [
    'Pupil, A\t00123\tNorth\t3\tM/W\t2 x 30\t3/15/27\tWill write her name on a line',
    'name pupilId - - weekdays minutes reviewOn goal',
  ],
  ['Pupil, A\nPupil, B', 'name'],
  ['Name,IEP date,Annual review,Speech minutes,OT minutes', 'name - reviewOn - minutes'],
])('the columns of %j are %s', (text, fields) => {
  expect(fieldsOf(text).join(' ')).toBe(fields);
});

test('the blank template is understood in each language', () => {
  for (const [language, { t }] of Object.entries(translators))
    expect(fieldsOf(templateHeadings(createWriter(t, language)).join()).join(' ')).toBe(
      'name pupilId school grade weekdays minutes reviewOn tags goal goal goal',
    );
});

test('matching a column by hand takes the field from the column that had it', () => {
  const layout = layoutOf(readText('Name,Kid,Goal,Aim'));
  expect(withField(withField(layout, 1, 'name'), 3, 'goal').fields).toEqual([undefined, 'name', 'goal', 'goal']);
});

test('a row that cannot be read is named, and its goals never go to the pupil above', () => {
  const lines = ['Name|Minutes|Goal', 'Pupil A|30|Cut', '', 'Pupil B|lots|Write', '||Draw', 'Pupil C|30|', 'Total|60|'];
  const { pupils, problems } = read(lines);
  expect(pupils.map(({ name, goals }) => [name, goals.length])).toEqual([
    ['Pupil A', 1],
    ['Pupil C', 0],
  ]);
  expect(problems).toMatchObject([
    { row: 4, name: 'Pupil B', value: 'lots', cause: 'minutes' },
    { row: 5, value: 'Draw', cause: 'belowUnread' },
    { row: 7, cause: 'notName' },
  ]);
  expect(read(lines, { withoutBadCells: true }).pupils[1]).toEqual({
    row: 4,
    name: 'Pupil B',
    goals: [{ wording: 'Write' }, { wording: 'Draw' }],
  });
});

test.each([
  ['Pupil B|1|North||', 'sharedId'],
  ['Pupil A|1|North|45|Draw', 'differs'],
  ['```', 'notName'],
  ['|2|North|30|Draw', 'noName'],
  ['||South||Draw', 'noName'],
  ['Pupil B|1.23457E+11|||', 'roundedId'],
  ['Pupil B|2|North|30|Cut|and fold', 'extraCells'],
  [`${'B'.repeat(81)}||||`, 'longName'],
])('below a sound row, "%s" is refused as %s', (line, cause) => {
  const { pupils, problems } = read(['Name|ID|School|Minutes|Goal', 'Pupil A|1|North|30|Cut', line]);
  expect(problems).toMatchObject([{ row: 3, cause }]);
  expect(pupils).toMatchObject([{ name: 'Pupil A', goals: [{ wording: 'Cut' }] }]);
});

test('a numbered list is several goals, and each area goes with its own column', () => {
  expect(read(['Name|Goals', 'Pupil A|"1. Cut\nalong a line\n2) Write"']).pupils[0]?.goals).toEqual([
    { wording: 'Cut along a line' },
    { wording: 'Write' },
  ]);
  const lines = ['Name|Area 1|Goal 1|Area 2|Goal 2|Target date', 'Pupil A|Scissors|Cut|Writing|Write|2027-06-01'];
  expect(read(lines).pupils[0]?.goals).toEqual([
    { name: 'Scissors', wording: 'Cut', by: '2027-06-01' },
    { name: 'Writing', wording: 'Write', by: '2027-06-01' },
  ]);
});

test('wide digits are digits, and what a program writes for no value is no id, though it can be a name', () => {
  expect(
    read(['First|Last|ID', 'Pupil|A|１２', 'Pupil|Null|NaN']).pupils.map(({ name, pupilId }) => [name, pupilId]),
  ).toEqual([
    ['Pupil A', '12'],
    ['Pupil Null', undefined],
  ]);
});
