// `.`, `-1` and `x` are blanks in some sources and holes in others. There are few of them, so every
// way to read them is tried. A reading must leave room for the largest clue. Of those that do, the
// one with the fewest surplus markers wins, since a source has one way to write a blank and one to
// write a hole. If one marker is then still in doubt, clues that give both 1 and a reading's last
// number settle it. Two markers that can trade places are never settled so: chance does it too
// often.

#include "formats/paste/markers.hpp"

#include <limits>

#include <boost/algorithm/string/join.hpp>
#include <fmt/format.h>

#include "formats/strings.hpp"
#include "rules/words.hpp"

namespace leaper {
namespace {

std::string name_of(const std::string& marker) {
  return marker.empty() ? "an empty field" : in_quotes(marker);
}

bool reads(const MarkerReading& reading, const std::string& marker, Sense sense) {
  const auto meaning = reading.meanings.find(marker);
  return meaning != reading.meanings.end() && meaning->second == sense;
}

/// Whether a marker that is more often a hole is read as a blank.
bool has_unusual_blank(const MarkerReading& reading) {
  return reads(reading, "x", Sense::blank) || reads(reading, "X", Sense::blank) ||
         reads(reading, "-1", Sense::blank);
}

/// Keeps the readings that are `wanted`, if there are any.
template <typename Wanted>
void prefer(std::vector<MarkerReading>& readings, const Wanted& wanted) {
  if (std::none_of(readings.begin(), readings.end(), wanted)) return;
  std::erase_if(readings, [&](const MarkerReading& reading) { return !wanted(reading); });
}

}  // namespace

void MarkerCounts::add(const PastedToken& token) {
  if (token.sense == Sense::number) {
    numbers_.insert(to_number(token.text).value_or(std::numeric_limits<int>::max()));
    ++clues_;
  } else if (token.sense == Sense::arrow) {
    has_arrows_ = true;
  } else {
    Marker& marker = markers_.try_emplace(token.text, Marker{token.sense}).first->second;
    if (++marker.count == 1 && token.sense == Sense::doubtful) doubtful_.push_back(token.text);
  }
}

bool MarkerCounts::is_obstacle_map(const GridContext& context) const {
  return context.options.purpose == Purpose::route && !has_arrows_ &&
         markers_.size() == markers_.count("0") + markers_.count("1") &&
         numbers_.size() == numbers_.count(1);
}

MarkerReading MarkerCounts::read_as_obstacle_map() const {
  const bool inverted = markers_.contains("0") && markers_.at("0").sense == Sense::hole;
  MarkerReading map{.possible = true};
  if (!markers_.contains("1")) map.meanings["1"] = inverted ? Sense::blank : Sense::hole;
  return map;
}

/// The reading in which doubtful_[i] is a hole if bit i of `holes` is set, unless no source would
/// write that.
std::optional<MarkerReading> MarkerCounts::reading(unsigned holes,
                                                   const GridContext& context) const {
  MarkerReading reading{.clues = clues_};
  for (std::size_t i = 0; i < doubtful_.size(); ++i) {
    reading.meanings[doubtful_[i]] = (holes >> i & 1) != 0 ? Sense::hole : Sense::blank;
  }
  std::int64_t open = clues_;
  int blank_kinds = 0;
  std::set<std::string> hole_kinds;
  for (const auto& [text, marker] : markers_) {
    if ((marker.sense == Sense::doubtful ? reading.meanings[text] : marker.sense) == Sense::blank) {
      open += marker.count;
      // A letter that stands once or twice marks a piece or a goal, and is not how blanks are
      // written.
      const bool landmark = marker.count <= 2 && marker.sense == Sense::blank && text.size() == 1 &&
                            is_letter(text[0]) && !contains("xX", text[0]);
      blank_kinds += landmark ? 0 : 1;
    } else if (text != " ") {                // An unwritten cell is no marker.
      hole_kinds.insert(text.substr(0, 1));  // Negative numbers are of one kind.
    }
  }
  const int largest = numbers_.empty() ? 0 : *numbers_.rbegin();
  reading.exact = context.clues_count_cells && largest == open && blank_kinds > 0;
  reading.possible = !context.clues_count_cells || largest <= open;
  reading.surplus = std::max(blank_kinds - 1, 0) + std::max<int>(std::ssize(hole_kinds) - 1, 0);

  // Only a solved grid has no blank, and a dot is a blank before it is anything else.
  const bool solved = context.clues_count_cells && clues_ > 1 && !reads(reading, ".", Sense::hole);
  if (blank_kinds == 0 && holes != 0 && !solved) return std::nullopt;
  if (reads(reading, "X", Sense::blank)) ++reading.surplus;
  // Without this, a mistyped clue would turn holes into blanks.
  if (has_unusual_blank(reading) && blank_kinds > 1 && !reading.exact) return std::nullopt;
  return reading;
}

MarkerReading MarkerCounts::settle(const GridContext& context) const {
  if (is_obstacle_map(context)) return read_as_obstacle_map();
  std::vector<MarkerReading> readings;
  for (unsigned holes = 0; holes < 1U << doubtful_.size(); ++holes) {
    if (auto next = reading(holes, context)) readings.push_back(std::move(*next));
  }
  prefer(readings, [](const MarkerReading& r) { return r.possible; });
  int least = std::numeric_limits<int>::max();
  for (const MarkerReading& r : readings) least = std::min(least, r.surplus);
  prefer(readings, [&](const MarkerReading& r) { return r.surplus == least; });
  if (doubtful_.size() == 1 && numbers_.contains(1)) {
    prefer(readings, [](const MarkerReading& r) { return r.exact; });
  }
  if (markers_.contains("#") && !context.options.blanks.empty()) {
    prefer(readings, [](const MarkerReading& r) { return reads(r, ".", Sense::blank); });
  }
  if (readings.empty()) return {.doubt = doubt()};

  MarkerReading best = readings.front();
  best.note = note_on(best);
  if (best.possible && readings.size() > 1) best.doubt = doubt();
  if (!best.possible && !best.note.empty()) {
    best.doubt = fmt::format(
        "clue {} is too large for the grid with {}; if that is not what they "
        "mean, use --blank and --hole",
        *numbers_.rbegin(), best.note);
  }
  best.possible = best.possible && (context.options.in_progress || std::ssize(numbers_) == clues_);
  return best;
}

/// Empty if every marker has its one usual meaning.
std::string MarkerCounts::note_on(const MarkerReading& reading) const {
  std::vector<std::string> blanks;
  std::vector<std::string> holes;
  bool plain = true;
  for (const auto& [text, marker] : markers_) {
    const bool doubtful = marker.sense == Sense::doubtful;
    const Sense sense = doubtful ? reading.meanings.at(text) : marker.sense;
    (sense == Sense::blank ? blanks : holes).push_back(name_of(text));
    if (doubtful && (text != "." || sense != Sense::blank)) plain = false;
  }
  if (plain && blanks.size() <= 1) return "";
  std::vector<std::string> parts;
  if (!blanks.empty()) parts.push_back(boost::join(blanks, " and ") + " as a blank");
  if (!holes.empty()) parts.push_back(boost::join(holes, " and ") + " as a hole");
  return boost::join(parts, ", ");
}

std::string MarkerCounts::doubt() const {
  std::vector<std::string> names;
  for (const std::string& marker : doubtful_) names.push_back(name_of(marker));
  return fmt::format("{} may mean a blank or a hole; say which with --blank and --hole",
                     boost::join(names, " and "));
}

}  // namespace leaper
