import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import type { Member } from "../../generated/wire/club_pb";
import { becomeMember, otherMembers, ownSecret } from "../club/identity";
import { linkTo } from "../club/links";
import { clubSecret, hasSeenOwnLink, noteOwnLinkSeen } from "../club/saved-links";
import type { Connection } from "../net/connection";
import { useTask } from "../net/hooks";
import { NoticesDialog } from "../notices/notices-dialog";
import { Dialog } from "../ui/dialog";
import { NameField, onSubmit } from "../ui/form";
import { Icon } from "../ui/icon";
import { LinkField } from "../ui/link-field";
import { Problem } from "../ui/note";
import { HolidayField } from "./holiday";
import { LoopbackWarning } from "./invitations";

interface MemberMenuProps {
  connection: Connection;
  member: Member;
  onClose: () => void;
}

export function MemberMenu({ connection, member, onClose }: MemberMenuProps): JSX.Element {
  const [name, setName] = useState(member.name);
  const [atNotices, setAtNotices] = useState(false);
  const task = useTask();
  const club = clubSecret.current.value;

  useLayoutEffect(() => noteOwnLinkSeen(member.id), [member.id]);

  async function rename(): Promise<void> {
    await connection.request({ case: "rename", value: { name } });
    onClose();
  }

  if (atNotices) return <NoticesDialog connection={connection} onClose={onClose} />;

  return (
    <Dialog title={member.name} onClose={onClose}>
      <div class="stack">
        <form class="row member-rename" onSubmit={onSubmit(() => task.run(rename))}>
          <NameField name={name} onChange={setName} />
          <button disabled={name === member.name}>Change name</button>
        </form>
        <Problem text={task.problem} />

        <button type="button" aria-haspopup="dialog" onClick={() => setAtNotices(true)}>
          <Icon name="bell" />
          Tell me when it is my move
        </button>

        <div class="field">
          <b>Your personal link</b>
          <p class="quiet">
            Open it on another device to find your games there. Keep a copy, and keep it to yourself: whoever has it can
            play as you.
          </p>
          <LinkField label="Your personal link" link={linkTo("me", ownSecret.value)} main />
        </div>

        {club && (
          <div class="field">
            <b>The club link</b>
            <p class="quiet">Whoever has it can start new games.</p>
            <LinkField label="The club link" link={linkTo("club", club)} />
          </div>
        )}

        <LoopbackWarning />
        <HolidayField connection={connection} />
        <OtherMembers connection={connection} onChange={onClose} />
      </div>
    </Dialog>
  );
}

/** A browser may forget what a page has stored, as Safari does after a week away. The personal link is the way back. */
export function KeepLinkReminder({ connection }: { connection: Connection }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const member = connection.member.value;

  if (!member) return null;
  if (open) return <MemberMenu connection={connection} member={member} onClose={() => setOpen(false)} />;
  if (hasSeenOwnLink(member.id)) return null;

  return (
    <div class="row member-reminder">
      <p class="quiet grow">Only this browser knows you. Your personal link opens your games anywhere.</p>
      <button type="button" onClick={() => setOpen(true)}>
        Keep my link
      </button>
    </div>
  );
}

export function OtherMembers({
  connection,
  onChange,
}: {
  connection: Connection;
  onChange?: () => void;
}): JSX.Element | null {
  const others = otherMembers();
  if (others.length === 0) return null;

  function changeTo(secret: string): void {
    becomeMember(connection, secret);
    onChange?.();
  }

  return (
    <div class="field">
      <b>Others who use this device</b>
      <div class="row member-others">
        {others.map(({ id, name, secret }) => (
          <button key={id} type="button" onClick={() => changeTo(secret)}>
            Change to {name}
          </button>
        ))}
      </div>
    </div>
  );
}
