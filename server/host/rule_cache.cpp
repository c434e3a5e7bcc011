#include "host/rule_cache.hpp"

#include "common/digest.hpp"
#include "common/limits.hpp"

namespace sandtable::host {

std::shared_ptr<const rules::Rules> RuleCache::prepare(const rules::System& system, const state::Scenario& scenario,
                                                       const rules::HouseValues& values) {
  std::string source = scenario.SerializeAsString();
  for (const wire::Setting& setting : values.settings()) {
    setting.AppendToString(&source);
  }

  const std::string key = sha256_of(source);
  if (auto shared = in_use_[key].lock()) {
    keep_alive(shared);
    return shared;
  }

  std::erase_if(in_use_, [](const auto& kept) { return kept.second.expired(); });
  std::shared_ptr<const rules::Rules> fresh = system.prepare(scenario, values);
  in_use_.emplace(key, fresh);
  keep_alive(fresh);
  return fresh;
}

void RuleCache::keep_alive(const std::shared_ptr<const rules::Rules>& used) {
  std::erase(recent_, used);
  recent_.push_front(used);
  if (recent_.size() > limits::rules_kept_prepared) {
    recent_.pop_back();
  }
}

}  // namespace sandtable::host
