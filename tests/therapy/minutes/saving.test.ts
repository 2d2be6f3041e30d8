import '../../storage/fakeStorage';
import { expect, test } from 'vitest';
import { sessionsOfGroup } from '../../../src/storage/sessions';
import { clients } from '../../../src/storage/shelves';
import { confirmMinutes, copyToGroup, markAbsence } from '../../../src/therapy/minutes/saving';
import { addSessions } from '../../storage/addSessions';

test('one confirmation does for each member of a group who has no minutes yet', async () => {
  const group = { groupId: 'group', startedAt: '2026-03-03T10:00:00-08:00', steps: [] };
  const members = [{ service: 'remote' as const }, {}, { minutes: 10 }, { minutes: 0 }];
  await addSessions(members.map((own, seat) => ({ ...group, ...own, seat, clientId: `client-${seat}` })));
  const first = async () => (await sessionsOfGroup('group'))[0]!;
  const lengths = async () => (await sessionsOfGroup('group')).map(({ minutes }) => minutes);

  await confirmMinutes(await first(), 30);
  expect(await lengths()).toEqual([30, 30, 10, 0]);
  expect((await sessionsOfGroup('group'))[1]!.service).toBe('remote');
  await confirmMinutes(await first(), 25);
  expect(await lengths()).toEqual([25, 30, 10, 0]);
  await copyToGroup(await first());
  expect(await lengths()).toEqual([25, 25, 25, 0]);
});

test('a group’s minutes pass over a member who is marked absent', async () => {
  await clients.save({
    id: 'away',
    name: 'Client B',
    picture: 'hen',
    absences: { '2026-03-03': { reason: 'absent' } },
  });
  const group = { groupId: 'pair', startedAt: '2026-03-03T10:00:00-08:00', steps: [] };
  await addSessions(['here', 'away'].map((clientId, seat) => ({ ...group, seat, clientId })));
  await confirmMinutes((await sessionsOfGroup('pair'))[0]!, 30);
  await copyToGroup((await sessionsOfGroup('pair'))[0]!);
  expect((await sessionsOfGroup('pair')).map(({ minutes }) => minutes)).toEqual([30, undefined]);
});

test('an absence keeps its note when its reason changes, and is taken back alone', async () => {
  const { id } = (await clients.save({ name: 'Client A', picture: 'hen' }))!;
  await markAbsence(id, '2026-03-02', { reason: 'absent', note: 'Field trip' });
  await markAbsence(id, '2026-03-04', { reason: 'closed' });
  await markAbsence(id, '2026-03-02', { reason: 'unavailable' });
  await markAbsence(id, '2026-03-04', undefined);
  expect((await clients.get(id))!.absences).toEqual({ '2026-03-02': { reason: 'unavailable', note: 'Field trip' } });
});
