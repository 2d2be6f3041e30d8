import { expect, test } from 'vitest';
import { wordedCriterion } from '../../../src/therapy/goals/wordedCriterion';

const trials = (criterion: number, rest = {}) => ({ measure: 'accuracy', criterion, ...rest });
const time = (criterion: number, better: string) => ({ measure: 'own-time', criterion, better });
const help = (criterion: number) => ({ measure: 'own-assistance', criterion });

test.each([
  ['Will copy letters with 80% accuracy.', trials(80)],
  ['Will cut on a line in 4 of 5 trials', trials(80, { fewestItems: 5 })],
  ['Will cut in four out of five consecutive opportunities', trials(80, { fewestItems: 5 })],
  ['Will zip in 2/3 attempts', trials(66.6, { fewestItems: 3 })],
  ['With 80% accuracy in 4/5 trials', trials(80, { fewestItems: 5 })],
  ['With 90 percent accuracy in 3 consecutive sessions', trials(90, { needed: 3, outOf: 3 })],
  ['75% legible across three (3) consecutive therapy sessions', trials(75, { needed: 3, outOf: 3 })],
  ['In 8 of 10 trials, in 3 of 4 consecutive sessions', trials(80, { fewestItems: 10, needed: 3, outOf: 4 })],
  ['With 80% accuracy for 3 consecutive weeks', trials(80)],
  ['Will improve from 40% to 85% accuracy', trials(85)],
  ['With minimal cues in 80% of trials', trials(80, { cuedCounts: true })],
  ['Currently needs maximal assistance. Will zip a coat independently.', help(0)],
  ['Will improve from 2 of 5 trials to 4 of 5 trials', trials(80, { fewestItems: 5 })],
  ['Will type with assistive technology with 80% accuracy', trials(80)],
  ['Given a writing prompt, will space words with 80% accuracy', trials(80)],
  ['Will start promptly in 80% of trials', trials(80)],
  ['With 80% accuracy without needing any adult verbal prompts', trials(80)],
  ['Señalará con el dedo las partes del cuerpo en el 80 % de los intentos', trials(80)],
  ['With 80% accuracy and no verbal or visual cues', trials(80)],
  ['With 80% accuracy, without cues or prompts', trials(80)],
  ['Will sit for 5 minutes in 4 of 5 trials', trials(80, { fewestItems: 5 })],
  ['Will stay seated for 5 minutes', time(300, 'higher')],
  ['Will balance for at least 10 seconds', time(10, 'higher')],
  ['Will dress within 2 minutes and 30 seconds', time(150, 'lower')],
  ['Will start work in 30 seconds or less', time(30, 'lower')],
  ['Will wander for no more than 2 minutes', time(120, 'lower')],
  ['Will button 3 buttons with minimal assistance', help(2)],
  ['Will tie shoes with mod assist in 4 of 5 sessions', { ...help(3), needed: 4, outOf: 5 }],
  ['Will eat with supervision', help(1)],
  ['Will put on a coat independently in 3 sessions in a row', { ...help(0), needed: 3, outOf: 3 }],
  ['Copiará letras con un 80 % de precisión en 3 sesiones consecutivas', trials(80, { needed: 3, outOf: 3 })],
  ['Recortará en 4 de cada 5 intentos, sin ayuda', trials(80, { fewestItems: 5 })],
  ['Recortará con ayuda verbal en cuatro de cinco intentos', trials(80, { fewestItems: 5, cuedCounts: true })],
  ['Permanecerá en su silla durante 5 minutos', time(300, 'higher')],
  ['Se vestirá en menos de 1,5 minutos', time(90, 'lower')],
  ['Se abrochará con asistencia mínima', help(2)],
])('“%s” states its criterion', (wording, criterion) => {
  expect(wordedCriterion(wording)).toEqual(criterion);
});

test.each([
  'Will write more neatly',
  'With no more than 2 verbal prompts and 80% accuracy',
  'With no more than 1 verbal cue in 4 of 5 trials',
  'Will go from needing maximal assistance to zipping independently',
  'Will dress with 25% physical assistance',
  'Will write with 50% verbal cues',
  'Will leave the seat in 2 of 10 opportunities or fewer',
  'Will reverse letters on only 10% of trials',
  'Will improve from 2 of 5 trials to independence',
  'Will dress with less than minimal assistance',
  'Will write in 3 consecutive sessions',
  'With 90% accuracy in 3 of 4 trials',
  'Capitals with 90% and small letters with 70% accuracy',
  'With 70-80% accuracy',
  'Will increase legibility by 20%',
  'Will reverse less than 10% of letters',
  'Will leave the seat in no more than 1 of 5 opportunities',
  'Will reduce reversals to 10%',
  'With 180% accuracy',
  'In 6 of 5 trials',
  'In 0 of 0 trials',
  'Will work for 5 minutes with minimal assistance',
  'Will attend for 3-5 minutes',
  'Will be seen for 30 minutes a week',
  'With min to mod assist',
  'Will independently write 10 letters',
  'Will write 10 words in 2 minutes',
  'Will write 10 words within 2 minutes or hold a pencil for 5 minutes',
  'Reducirá los errores al 10 %',
])('“%s” plainly states none', (wording) => {
  expect(wordedCriterion(wording)).toBeUndefined();
});

test.each([
  ['By 6/1/2027', undefined],
  ['By 6/15/2027', '2027-06-15'],
  ['By 15/6/2027', '2027-06-15'],
  ['By 6/6/2027', '2027-06-06'],
  ['By 2/30/2027', undefined],
  ['By 2027-06-01', '2027-06-01'],
  ['By June 1st, 2027', '2027-06-01'],
  ['By 1 Sept 2027', '2027-09-01'],
  ['By June 2027', undefined],
  ['By week 3, 2027', undefined],
  ['Para el 1 de junio de 2027', '2027-06-01'],
])('“%s” is the date %s', (date, by) => {
  expect(wordedCriterion(`${date}, 80%`)).toEqual(trials(80, by && { by }));
});

test('a goal whose measure is settled is offered no other', () => {
  expect(wordedCriterion('For 5 minutes', 'accuracy')).toBeUndefined();
  expect(wordedCriterion('For 5 minutes in 4 of 5 trials', 'own-time')).toEqual(time(300, 'higher'));
  expect(wordedCriterion('With 80% accuracy', 'own-count')).toBeUndefined();
});
