CREATE TABLE pictures (
  -- The SHA-256 of its bytes, in hexadecimal.
  id TEXT PRIMARY KEY,
  media_type TEXT NOT NULL,
  size INTEGER NOT NULL,
  -- False until its last part is stored.
  complete INTEGER NOT NULL DEFAULT FALSE,
  -- When it was last uploaded, or found to be in use.
  wanted_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Each part is committed by itself, so that a large picture never holds up the orders that share the writer.
CREATE TABLE picture_parts (
  picture TEXT NOT NULL REFERENCES pictures ON DELETE CASCADE,
  -- How many of the picture's bytes come before it.
  start INTEGER NOT NULL,
  bytes BLOB NOT NULL,
  PRIMARY KEY (picture, start)
) STRICT;

-- The club's library. A game takes its own copy, and does not refer to it.
CREATE TABLE scenarios (
  id TEXT PRIMARY KEY,
  -- When he has been deleted, nobody is given its secrets, and any member may delete it.
  owner TEXT REFERENCES members ON DELETE SET NULL,
  revision INTEGER NOT NULL,
  saved_at INTEGER NOT NULL,
  -- In lower case, to find it by.
  title TEXT NOT NULL,
  picture TEXT REFERENCES pictures,
  -- wire.ScenarioInfo, without its owner, and state.Scenario.
  info BLOB NOT NULL,
  body BLOB NOT NULL
) STRICT;

CREATE INDEX scenarios_by_title ON scenarios (title);
CREATE INDEX scenarios_by_owner ON scenarios (owner);
CREATE INDEX scenarios_by_picture ON scenarios (picture) WHERE picture IS NOT NULL;

-- Who wrote a game's scenario, and the picture that is its ground. A game with neither has no row.
CREATE TABLE game_sources (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  owner TEXT REFERENCES members ON DELETE SET NULL,
  picture TEXT REFERENCES pictures
) STRICT;

CREATE INDEX game_sources_by_owner ON game_sources (owner);
CREATE INDEX game_sources_by_picture ON game_sources (picture) WHERE picture IS NOT NULL;
