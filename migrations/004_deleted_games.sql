-- So that whoever comes looking can be told, and so that no later game takes a key that a room in memory still holds.
CREATE TABLE deleted_games (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL
) STRICT;

CREATE INDEX deleted_games_by_id ON deleted_games (id);
