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
  seed BLOB NOT NULL,
  -- wire.ScenarioInfo and state.Scenario.
  info BLOB NOT NULL,
  scenario BLOB NOT NULL
) STRICT;

CREATE INDEX games_by_creator ON games (creator);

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
  side INTEGER NOT NULL,
  holder TEXT REFERENCES members,
  -- The highest update number that anyone had been sent when the seat was taken.
  taken_at_update INTEGER NOT NULL,
  PRIMARY KEY (game, id)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_holder ON seats (holder);

-- Invitations, and with no seat the onlookers' links. An invitation is spent once its seat has a holder.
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
  order_id TEXT NOT NULL,
  -- stored.Entry.
  body BLOB NOT NULL,
  PRIMARY KEY (game, number),
  UNIQUE (game, actor, order_id)
) STRICT;

CREATE TABLE chat (
  game INTEGER NOT NULL REFERENCES games,
  number INTEGER NOT NULL,
  -- Empty for an onlooker who is not a member.
  speaker TEXT NOT NULL,
  say_id TEXT NOT NULL,
  -- wire.ChatLine.
  body BLOB NOT NULL,
  PRIMARY KEY (game, number),
  UNIQUE (game, speaker, say_id)
) STRICT;
