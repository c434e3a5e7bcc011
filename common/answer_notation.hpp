#pragma once

#include <string>
#include <vector>

#include "common/words.hpp"
#include "wire/order.pb.h"
#include "wire/view.pb.h"

// How the answer to one blank is typed: a name for whatever has options, "12.5,30" for a point, "90" or "NE" for a
// facing, and "3" for a number.
namespace sandtable {

// A name for each of the view's pieces, in the same order.
std::vector<Name> piece_names(const wire::View& view);

// A name for each of the blank's options, in the same order. Those that can be chosen are the likely ones.
std::vector<Name> option_names(const wire::Blank& blank);

// "12.5,30".
std::string point_text(const wire::Point& point);

// Takes a point, or the name of a piece for the point where it stands. Refuses anything else.
wire::Point take_point(Words& words, const wire::View& view);

// Takes the answer to a blank. Refuses words of the wrong kind, and leaves the rest for the server to judge.
wire::Answer take_answer(Words& words, const wire::Blank& blank, const wire::View& view);

// Text that take_answer reads as the same answer.
std::string answer_text(const wire::Answer& answer, const wire::Blank& blank);

}  // namespace sandtable
