-- Times are seconds since 1970. A link is kept only as the SHA-256 of its secret.

CREATE TABLE members (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  joined_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE member_links (
  secret_hash BLOB PRIMARY KEY,
  member TEXT NOT NULL REFERENCES members
) STRICT, WITHOUT ROWID;

-- Each member's latest holiday.
CREATE TABLE holidays (
  member TEXT PRIMARY KEY REFERENCES members,
  began_at INTEGER NOT NULL,
  ends_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The sets of house rules that members have saved.
CREATE TABLE rule_sets (
  member TEXT NOT NULL REFERENCES members,
  system TEXT NOT NULL,
  name TEXT NOT NULL,
  -- wire.RuleSet.
  body BLOB NOT NULL,
  PRIMARY KEY (member, system, name)
) STRICT;

CREATE TABLE games (
  -- Other tables name a game by this number, which never leaves the server. Clients name it by its random id.
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  creator TEXT REFERENCES members,
  -- wire.ScenarioInfo and state.Scenario.
  info BLOB NOT NULL,
  scenario BLOB NOT NULL,
  -- stored.BattleOrigin, for a campaign's battle.
  origin BLOB
) STRICT;

CREATE INDEX games_by_creator ON games (creator);

-- Each rolls the dice from its entry on. A game that is reopened or imported gets another.
CREATE TABLE seeds (
  game INTEGER NOT NULL REFERENCES games,
  from_entry INTEGER NOT NULL,
  hash BLOB NOT NULL,
  -- Null for one that an import left behind.
  seed BLOB,
  PRIMARY KEY (game, from_entry)
) STRICT, WITHOUT ROWID;

CREATE TABLE house_rules (
  game INTEGER NOT NULL REFERENCES games,
  revision INTEGER NOT NULL,
  -- stored.HouseRules.
  body BLOB NOT NULL,
  PRIMARY KEY (game, revision)
) STRICT;

CREATE TABLE seats (
  game INTEGER NOT NULL REFERENCES games,
  id INTEGER NOT NULL,
  -- Null for the umpire's.
  side INTEGER,
  holder TEXT REFERENCES members,
  former_holder TEXT REFERENCES members,
  -- stored.SeatTerms.
  terms BLOB NOT NULL,
  PRIMARY KEY (game, id)
) STRICT, WITHOUT ROWID;

-- Everyone who has ever held a seat.
CREATE TABLE sitters (
  game INTEGER NOT NULL REFERENCES games,
  member TEXT NOT NULL REFERENCES members,
  -- A bit for each side on which he has sat.
  sides INTEGER NOT NULL,
  -- An update number up to this may have been counted for another point of view than his present one.
  reseated_at_update INTEGER NOT NULL,
  PRIMARY KEY (game, member)
) STRICT, WITHOUT ROWID;

CREATE INDEX sitters_by_member ON sitters (member);

-- The latest update that a member has looked at, as one audience counts them.
CREATE TABLE looks (
  game INTEGER NOT NULL REFERENCES games,
  member TEXT NOT NULL REFERENCES members,
  audience INTEGER NOT NULL,
  latest INTEGER NOT NULL,
  PRIMARY KEY (game, member, audience)
) STRICT, WITHOUT ROWID;

-- Who played a game before it was imported.
CREATE TABLE rosters (
  game INTEGER PRIMARY KEY REFERENCES games,
  -- stored.Roster.
  body BLOB NOT NULL
) STRICT;

-- Invitations, and with no seat the onlookers' links. An invitation is spent once its seat has a holder, and counts as
-- replaced once the seat has been passed on.
CREATE TABLE game_links (
  secret_hash BLOB PRIMARY KEY,
  game INTEGER NOT NULL REFERENCES games,
  seat INTEGER,
  replaced INTEGER NOT NULL DEFAULT FALSE
) STRICT, WITHOUT ROWID;

CREATE INDEX game_links_by_game ON game_links (game);

CREATE TABLE entries (
  game INTEGER NOT NULL REFERENCES games,
  number INTEGER NOT NULL,
  actor TEXT NOT NULL,
  -- Null for the server's own entries.
  order_id TEXT,
  -- stored.Entry.
  body BLOB NOT NULL
) STRICT;

-- Each index costs an order a page of its own in the log, so one serves both for finding entries and for listing ids.
CREATE INDEX entries_by_game ON entries (game, number, actor, order_id);

CREATE TRIGGER one_entry_a_number BEFORE INSERT ON entries
WHEN EXISTS (SELECT 1 FROM entries WHERE game = NEW.game AND number = NEW.number)
BEGIN
  SELECT RAISE(FAIL, 'the game already has an entry of that number');
END;

-- The ids of requests that were carried out but have no entry under that id, so that they too are applied once.
CREATE TABLE receipts (
  game INTEGER NOT NULL REFERENCES games,
  actor TEXT NOT NULL,
  order_id TEXT NOT NULL,
  PRIMARY KEY (game, actor, order_id)
) STRICT, WITHOUT ROWID;

-- What a game is waiting on. Unlike an entry, it is overwritten.
CREATE TABLE agendas (
  game INTEGER PRIMARY KEY REFERENCES games,
  -- When the server next has something to do for the game unasked, if ever. 0 is at once.
  wake_at INTEGER,
  -- stored.Agenda.
  body BLOB NOT NULL
) STRICT;

CREATE INDEX agendas_by_wake_at ON agendas (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE chat (
  game INTEGER NOT NULL REFERENCES games,
  -- Empty for the whole table's. Otherwise "side:" and a side, or "umpire:" and a member's id.
  channel TEXT NOT NULL,
  number INTEGER NOT NULL,
  -- Empty for an onlooker who is not a member.
  speaker TEXT NOT NULL,
  say_id TEXT NOT NULL,
  -- wire.ChatLine.
  body BLOB NOT NULL,
  PRIMARY KEY (game, channel, number),
  UNIQUE (game, speaker, say_id)
) STRICT;
