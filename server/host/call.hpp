#pragma once

#include <functional>
#include <memory>

#include "common/refusal.hpp"
#include "host/visitor.hpp"
#include "store/writer.hpp"
#include "wire/envelope.pb.h"

namespace sandtable::host {

// A refusal with its code. A plain Refusal, such as one of a name that is too long, counts as malformed.
class CodedRefusal : public Refusal {
 public:
  CodedRefusal(wire::RefusalCode code, const std::string& reason) : Refusal(reason), code_(code) {}

  wire::RefusalCode code() const { return code_; }

 private:
  wire::RefusalCode code_;
};

inline void require_or(wire::RefusalCode code, bool allowed, std::string_view reason) {
  if (!allowed) {
    throw CodedRefusal(code, std::string(reason));
  }
}

// Gives the code to any plain Refusal that `work` throws.
template <typename Work>
decltype(auto) refusing_as(wire::RefusalCode code, const Work& work) {
  try {
    return work();
  } catch (const CodedRefusal&) {
    throw;
  } catch (const Refusal& refusal) {
    throw CodedRefusal(code, refusal.what());
  }
}

// Names one of a Reply's bodies, as in &wire::Reply::mutable_welcome.
template <typename Body>
using ReplyField = Body* (wire::Reply::*)();

template <typename Body>
Frame frame_of(ReplyField<Body> field, Body body, std::uint32_t id = 0) {
  wire::Reply reply;
  reply.set_id(id);
  *(reply.*field)() = std::move(body);
  return std::make_shared<const std::string>(reply.SerializeAsString());
}

// One request in hand. It is answered exactly once, however many copies are made.
class Call {
 public:
  Call(std::shared_ptr<Visitor> visitor, std::uint32_t id) : shared_(std::make_shared<Shared>()) {
    *shared_ = {std::move(visitor), id};
  }

  // Work that the server sets itself. A refusal goes to `on_refusal`.
  static Call unasked(std::function<void(const std::string& reason)> on_refusal);

  Visitor& visitor() const { return *shared_->visitor; }

  // Refuses a newcomer.
  const store::Member& member() const;

  // Refuses if his address has made its share of these.
  void take_ration(Rationed kind) const;

  template <typename Body>
  void answer(ReplyField<Body> field, Body body) const {
    send(frame_of(field, std::move(body), shared_->id));
  }

  void done() const { answer(&wire::Reply::mutable_done, wire::Done()); }
  void refuse(wire::RefusalCode code, const std::string& reason) const;

  // Turns whatever `work` throws into a refusal, so that a fault in one request harms no other.
  void attempt(const std::function<void()>& work) const;

  // What to do when a write ends: attempt `work` if it was committed, and refuse if not.
  store::Writer::Done once_committed(std::function<void()> work) const;

 private:
  struct Shared {
    std::shared_ptr<Visitor> visitor;
    std::uint32_t id = 0;
    bool answered = false;
    std::function<void(const std::string&)> on_refusal;
  };

  void send(Frame frame) const;

  std::shared_ptr<Shared> shared_;
};

}  // namespace sandtable::host
