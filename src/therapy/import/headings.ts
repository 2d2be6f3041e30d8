import { plain } from './cells/words';

export const FIELDS = [
  ...(['name', 'firstName', 'lastName', 'pupilId', 'school', 'grade', 'weekdays'] as const),
  ...(['minutes', 'visits', 'length', 'reviewOn', 'tags', 'goal', 'goalName', 'goalBy'] as const),
];
export type Field = (typeof FIELDS)[number];

const WHO = '(students?|pupils?|clients?|child|patient|learner|alumn[oa]s?|estudiantes?|clientes?|paciente|nin[oa])';
const NUMBER = '(id|#|no|num|number|numero|n|code|codigo)';
const NTH = '( #)?( \\d+| [a-e])?';
const GOAL = '(goals?|objectives?|objetivos?|metas?)';

/** Each is matched against a whole heading, without its small words. The first that fits wins. */
const HEADINGS = (
  [
    [
      'name',
      `(${WHO} )?(name )?(last( name)? first|first( name)? last)( name)?|nombres? apellidos?|apellidos? nombres?`,
    ],
    ['firstName', `(${WHO} )?((first|given) ?(name)?|forename|fname|nombre pila|primer nombre)`],
    ['lastName', `(${WHO} )?((last|family) ?(name)?|surname|lname|(primer |segundo )?apellidos?( \\w+)?)`],
    ['name', `${WHO}( ?(full )?names?)?|(full ?)?names?( ${WHO})?|nombres?( completo)?( ${WHO})?|alias|initials`],
    ['pupilId', `(${WHO}|state|local|district) ?(id )?${NUMBER}|id( ${NUMBER})?|${NUMBER} ${WHO}`],
    ['pupilId', `s[sa]id|sasid|sid|osis|upn|mrn|nia|(${NUMBER} )?(matricula|expediente|identificacion)|identificador`],
    ['school', '(home )?(school|site|building|bldg|campus|location)( (name|site|building))?'],
    ['school', '(nombre )?(escuela|colegio|centro|plantel)( escolar| educativo)?'],
    ['grade', 'grade( level)?|gr|year( group)?|grado|curso'],
    [
      'reviewOn',
      '(next )?((annual|iep) )*(review|iep|annual|ard?)( (date|due|meeting))*|(fecha )?(proxima )?revision( anual)?',
    ],
    ['reviewOn', 'review on|date (annual )?review|(fecha |revision )(iep|pei)'],
    [
      'goalBy',
      `(goal${NTH} )?target date${NTH}|goal${NTH} (date|due)( date)?|fecha (objetivo|meta|limite|prevista)${NTH}`,
    ],
    ['goalName', `(goal${NTH} )?(area|domain)( need)?${NTH}|goal${NTH} (name|title)|area (objetivo|meta)${NTH}`],
    [
      'goal',
      `((iep|ot|annual|current) )*${GOAL}( ${GOAL})?${NTH}( (text|wording|description|statement|anual(es)?|iep|pei))?`,
    ],
    [
      'weekdays',
      '((service|therapy|session|ot) )?(week ?)?days?( (seen|week|service))?|dias?( (semana|atencion|servicio))?',
    ],
    ['tags', '(tags?|labels?|etiquetas?)( \\d+)?'],
    ['length', '(min(ute|uto)?s?|duration|length|duracion) (each )?(session|visit|sesion)( min\\w*)?'],
    ['length', '(session|visit) (length|duration|min(ute)?s?)( min\\w*)?'],
  ] satisfies [Field, string][]
).map(([field, pattern]) => [field, new RegExp(`^(${pattern})$`)] as const);

/** These count only if the cells below bear them out, since a "Service" may be "OT" and a "Time" may be 9:30. */
const SERVICE_HEADINGS: [Field, RegExp][] = [
  [
    'minutes',
    /^(?!.*\b(consult|indirect|given|used|delivered|missed|dados))\D*\b(min(ute|uto)?s?|hours|hrs|horas|mp[wm])\b\D*$/,
  ],
  ['visits', /^(\D* )?(freq(uency)?|frecuencia|sessions|visits|sesiones|times|veces)\b\D*$/],
  ['minutes', /^(\w+ )?(services?|servicios?|mandate|duration|length|duracion|time|tiempo)( \D+)?$/],
];

/** These are days only if the cells below are. */
const SCHEDULE_HEADING = /^(when( seen)?|seen|schedule|days? times?|horario|cuando)$/;

/** Another therapy's column, or the day that the plan was written, gives way to any other that holds the same. */
const SECOND_CHOICE = /\b(pt|physical|speech|slp|counsel\w*|logopedia|fisio\w*)\b|^(fecha )?(iep|pei)( date)?$/;

const LONGEST_HEADING = 60;

function wordsOf(heading: string): string {
  if (heading.length > LONGEST_HEADING) return '';
  return plain(heading.replace(/(\p{Ll})(\p{Lu}\p{Ll}|ID)/gu, '$1 $2').replace(/[º°]/g, ''))
    .replace(/['’]s\b|\(s\)|\/a\b/g, '')
    .replace(/#|\d+/g, ' $& ')
    .replace(/[^a-z\d#]+/g, ' ')
    .replace(/\b(of|the|per|and|de|del|la|por|y)\b/g, '')
    .replace(/ +/g, ' ')
    .trim();
}

export function fieldOf(heading: string): Field | undefined {
  // What stands in brackets is often only a hint: "Review (mm/dd/yy)".
  const forms = [wordsOf(heading), wordsOf(heading.replace(/\([^()]*\)/, ''))];
  for (const table of [HEADINGS, SERVICE_HEADINGS])
    for (const words of forms) for (const [field, pattern] of table) if (pattern.test(words)) return field;
  return undefined;
}

export const isNameField = (field: Field | undefined): boolean =>
  field === 'name' || field === 'firstName' || field === 'lastName';

export const isServiceField = (field: Field | undefined): field is 'minutes' | 'visits' | 'length' =>
  field === 'minutes' || field === 'visits' || field === 'length';

export const isSchedule = (heading: string): boolean => SCHEDULE_HEADING.test(wordsOf(heading));

export const isSecondChoice = (heading: string): boolean => SECOND_CHOICE.test(wordsOf(heading));
