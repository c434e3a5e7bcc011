#pragma once

#include "store/data_folder.hpp"
#include "store/reader.hpp"
#include "store/writer.hpp"

namespace sandtable::store {

// A data folder, as the server that owns it uses it.
class Store {
 public:
  Store(const std::filesystem::path& folder, Post post)
      : folder_(folder), post_(std::move(post)), lock_(folder), writer_(folder, post_), reader_(folder) {}

  Reader& read() { return reader_; }
  void write(Writer::Change change, Writer::Done done) { writer_.write(std::move(change), std::move(done)); }

  // The way to the event loop, for other work that is done off it.
  const Post& post() const { return post_; }

  // For a thread that needs a Reader of its own.
  const std::filesystem::path& folder() const { return folder_; }

 private:
  std::filesystem::path folder_;
  Post post_;
  FolderLock lock_;

  // Opened first, to make the database, and closed last, to fold the WAL into it.
  Writer writer_;
  Reader reader_;
};

}  // namespace sandtable::store
