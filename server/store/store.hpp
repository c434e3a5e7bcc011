#pragma once

#include "store/data_folder.hpp"
#include "store/reader.hpp"
#include "store/writer.hpp"

namespace sandtable::store {

// A data folder, as the server that owns it uses it.
class Store {
 public:
  Store(const std::filesystem::path& folder, Post post)
      : lock_(folder), writer_(folder, std::move(post)), reader_(folder) {}

  Reader& read() { return reader_; }
  void write(Writer::Change change, Writer::Done done) { writer_.write(std::move(change), std::move(done)); }

 private:
  FolderLock lock_;

  // Opened first, to make the database, and closed last, to fold the WAL into it.
  Writer writer_;
  Reader reader_;
};

}  // namespace sandtable::store
