import type { WebSocket } from 'ws';
import { parseJson, type ServerMessage, sessionEndedCode } from '#core/live-messages.ts';
import { meets } from '#core/rights.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import { type Announcement, announcementChannel, announcementSchema } from './announcements.ts';

export type Member = { socket: WebSocket; token: string; staff: Staff };

/** This process's signed-in sockets, by company. */
export type Rooms = {
  join: (member: Member) => void;
  /** Checks every session again, which closes the sockets of those that have expired. */
  recheckAll: () => void;
};

type Room = { members: Set<Member>; pending: Promise<void> };

const restartCode = 1012;

export async function openRooms(runtime: Runtime): Promise<Rooms> {
  const rooms = new Map<string, Room>();

  /** In order, so that someone who has just lost a right does not hear the next change. */
  function receive(announcement: Announcement): void {
    const room = rooms.get(announcement.companyId);
    if (!room) return;
    room.pending = room.pending
      .then(() => deliver(runtime, room, announcement))
      .catch((error: unknown) => {
        runtime.logger.warn({ err: error }, 'sockets could not be checked');
        restart(room);
      });
  }

  await runtime.database.listen(
    announcementChannel,
    (payload) => {
      const announcement = announcementSchema.safeParse(parseJson(payload));
      if (announcement.success) receive(announcement.data);
    },
    () => rooms.forEach(restart),
  );

  return {
    join(member) {
      const { companyId } = member.staff;
      const room = rooms.get(companyId) ?? { members: new Set(), pending: Promise.resolve() };
      rooms.set(companyId, room);
      room.members.add(member);
      member.socket.once('close', () => {
        room.members.delete(member);
        if (room.members.size === 0) rooms.delete(companyId);
      });
    },
    recheckAll() {
      for (const companyId of rooms.keys())
        receive({ companyId, audience: 'signedIn', recheckAccess: true });
    },
  };
}

export function send(socket: WebSocket, message: ServerMessage): void {
  if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
}

export function endSession(socket: WebSocket): void {
  send(socket, { type: 'AUTH_ERROR' });
  socket.close(sessionEndedCode);
}

async function deliver(runtime: Runtime, room: Room, announcement: Announcement): Promise<void> {
  const { message, recheckAccess } = announcement;
  for (const member of room.members) {
    if (recheckAccess) {
      const staff = await runtime.identify(runtime, member.token);
      if (staff) member.staff = staff;
      else endSession(member.socket);
    }
    if (message && mayHear(member.staff, announcement)) send(member.socket, message);
  }
}

function mayHear(staff: Staff, { audience, recipientIds, employeeIds }: Announcement): boolean {
  if (recipientIds && !staff.isAdmin && !recipientIds.includes(staff.id)) return false;
  if (employeeIds && staff.ownCalendarOnly && !employeeIds.includes(staff.id)) return false;
  return meets(staff.rights, audience);
}

/** Changes may have been missed. A client that reconnects refetches what it shows. */
function restart(room: Room): void {
  for (const { socket } of room.members) socket.close(restartCode);
}
