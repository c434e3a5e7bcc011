-- How a member is told. A webhook's address is a credential, so only he is ever shown it.
CREATE TABLE contacts (
  member TEXT PRIMARY KEY REFERENCES members ON DELETE CASCADE,
  -- wire.NoticeChannel.
  channel INTEGER NOT NULL,
  address TEXT NOT NULL,
  -- The rest is store::Reception.
  trouble TEXT NOT NULL DEFAULT '',
  failures INTEGER NOT NULL DEFAULT 0,
  retry_at INTEGER NOT NULL DEFAULT 0,
  quiet_until INTEGER NOT NULL DEFAULT 0,
  gone INTEGER NOT NULL DEFAULT FALSE
) STRICT, WITHOUT ROWID;

-- Notices that have yet to be delivered. The change that makes one untrue removes or replaces it.
CREATE TABLE outbox (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  member TEXT NOT NULL REFERENCES contacts ON DELETE CASCADE,
  -- Random, since a count would tell of orders given in secret.
  id TEXT NOT NULL DEFAULT (lower(hex(randomblob(12)))),
  -- store::NoticeKind.
  kind INTEGER NOT NULL,
  send_at INTEGER NOT NULL,
  -- The deadline that it speaks of, or 0.
  due_at INTEGER NOT NULL,
  PRIMARY KEY (game, member)
) STRICT, WITHOUT ROWID;

CREATE INDEX outbox_by_member ON outbox (member, send_at);
