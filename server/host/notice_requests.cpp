#include "host/notice_requests.hpp"

#include "common/text.hpp"
#include "host/post_office.hpp"

namespace sandtable::host {
namespace {

const notices::Setup& notice_setup(const Club& club) {
  static const notices::Setup nothing_allowed;
  return club.post_office ? club.post_office->setup() : nothing_allowed;
}

void answer_with_notice_settings(Club& club, const Call& call, const std::string& member) {
  const notices::Setup& setup = notice_setup(club);
  const store::Contact contact = club.store.read().contact(member);

  wire::NoticeSettings settings;
  settings.set_channel(contact.channel);
  settings.set_address(contact.address);
  settings.set_trouble(contact.reception.trouble);
  settings.mutable_allowed_webhooks()->Add(setup.webhooks.begin(), setup.webhooks.end());
  for (const wire::NoticeChannel channel : notices::available_channels(setup)) {
    settings.add_available(channel);
  }

  // The operator may have changed his mind since.
  if (contact.channel != wire::NOTICE_CHANNEL_UNSPECIFIED) {
    if (std::string objection = notices::objection_to(setup, contact.channel, contact.address); !objection.empty()) {
      settings.set_trouble(std::move(objection));
    }
  }
  call.answer(&wire::Reply::mutable_notice_settings, std::move(settings));
}

}  // namespace

void serve(Club& club, const Call& call, const wire::ReadNotices& /*read*/) {
  answer_with_notice_settings(club, call, call.member().id);
}

void serve(Club& club, const Call& call, const wire::SetNotices& wanted) {
  store::Contact contact{.member = call.member().id, .channel = wanted.channel()};
  if (contact.channel != wire::NOTICE_CHANNEL_UNSPECIFIED) {
    contact.address = checked_line(wanted.address(), "An address", limits::webhook_characters);
    const std::string objection = notices::objection_to(notice_setup(club), contact.channel, contact.address);
    require_or(wire::REFUSAL_CODE_NOT_ALLOWED, objection.empty(), objection);
  }

  club.store.write([contact](store::Transaction& transaction) { transaction.save_contact(contact); },
                   call.once_committed([&club, call, member = contact.member] {
                     answer_with_notice_settings(club, call, member);
                     if (club.post_office) {
                       club.post_office->attend_to(member);
                     }
                   }));
}

void serve(Club& club, const Call& call, const wire::TestNotice& /*test*/) {
  const store::Member& member = call.member();
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, club.post_office != nullptr,
             "This club's server is not set up to send notices. Ask whoever runs it.");

  club.post_office->send_test(member, [call](const notices::Delivery& delivery) {
    using Verdict = notices::Delivery::Verdict;
    if (delivery.verdict == Verdict::delivered) {
      call.done();
    } else {
      call.refuse(
          delivery.verdict == Verdict::try_later ? wire::REFUSAL_CODE_TRY_LATER : wire::REFUSAL_CODE_NOT_ALLOWED,
          delivery.trouble);
    }
  });
}

}  // namespace sandtable::host
