#include "cli/record.hpp"

#include <sys/stat.h>

#include "cli/files.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "record/export_game.hpp"
#include "record/export_json.hpp"
#include "record/report.hpp"
#include "record/verify.hpp"
#include "rules/systems.hpp"

namespace sandtable::cli {
namespace {

rules::Audience audience_named(const record::Archive& archive, const std::string& viewer, rules::Audience usual) {
  if (viewer.empty()) {
    return usual;
  }

  // In the order of the audiences.
  const auto& sides = archive.record().info->sides();
  const std::vector<std::string> names{sides.at(0).name(), sides.at(1).name(), "onlookers", "umpire"};
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (lower_case(names[index]) == lower_case(viewer)) {
      return rules::every_audience.at(index);
    }
  }
  refuse("--as can be {}, but not {}.", listed(names, "or"), in_quotes(viewer));
}

// Whoever can read an export's seed can foresee the game's rolls.
void make_new_files_owner_only() {
  ::umask(S_IRWXG | S_IRWXO);
}

}  // namespace

void export_game(const WriteGameOptions& options) {
  store::Reader reader(options.data);
  record::Archive archive(reader, rules::find_system, options.game);

  const rules::Audience audience = audience_named(archive, options.viewer, rules::Audience::all_seeing);
  make_new_files_owner_only();
  write_output(options.file, record::write_export(record::make_export(archive, audience)));
}

void report_game(const WriteGameOptions& options) {
  store::Reader reader(options.data);
  record::Archive archive(reader, rules::find_system, options.game);

  const rules::Audience usual = archive.is_finished() ? rules::Audience::all_seeing : rules::Audience::onlookers;
  const rules::Audience audience = audience_named(archive, options.viewer, usual);
  if (!archive.is_finished() && audience != rules::Audience::onlookers) {
    make_new_files_owner_only();
  }
  write_output(options.file, record::write_report(archive, audience));
}

void verify_file(const std::string& path) {
  const stored::Export file = record::read_export(read_input(path, limits::export_bytes));
  for (const std::string& line : record::findings(file, record::verify(file))) {
    fmt::print("{}\n", line);
  }
}

}  // namespace sandtable::cli
