#include "draw/book.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>

#include <fmt/format.h>

#include "leaper/error.hpp"
#include "leaper/grade.hpp"

#include "draw/book_boards.hpp"
#include "draw/book_front.hpp"
#include "draw/book_techniques.hpp"
#include "draw/book_text.hpp"
#include "rules/rule_words.hpp"
#include "rules/words.hpp"

namespace leaper::draw {
namespace {

// What print-on-demand services ask: see docs/pictures.md. Lengths are in points.
constexpr int fewest_bound_pages = 24;
constexpr int most_bound_pages = 828;
constexpr int most_pages_for_usual_gutter = 700;
constexpr double usual_gutter = 0.75 * points_per_inch;
constexpr double wide_gutter = 0.875 * points_per_inch;

struct Layout {
  double gutter = usual_gutter;
  int most_per_page = 4;
};

struct Chapter {
  std::string name;
  int first = 0;
  int count = 0;
  std::vector<Leaf> leaves;
};

/// Groups the puzzles. Our grades come in rising order, and other names as they first appear.
std::vector<Chapter> sort_into_chapters(std::vector<BookPuzzle>& puzzles,
                                        const BookOptions& options) {
  const std::optional<Chapters> by = options.chapters;
  if (!by) return {{.name = "Puzzles", .count = static_cast<int>(puzzles.size())}};
  const auto grade_name = [](std::string_view grade) { return capitalised(lower_case(grade)); };
  std::vector<std::string> names;
  for (int grade = 0; by == Chapters::by_grade && grade <= static_cast<int>(Grade::extreme);
       ++grade) {
    names.push_back(grade_name(to_string(static_cast<Grade>(grade))));
  }
  std::vector<std::vector<BookPuzzle>> groups(names.size());
  for (BookPuzzle& puzzle : puzzles) {
    const std::string name = by == Chapters::by_grade ? grade_name(puzzle.grade)
                             : options.name.empty()   ? printed_name(puzzle)
                                                      : options.name;
    const std::size_t group = std::find(names.begin(), names.end(), name) - names.begin();
    if (group == names.size()) names.push_back(name);
    groups.resize(names.size());
    groups[group].push_back(std::move(puzzle));
  }
  puzzles.clear();
  std::vector<Chapter> chapters;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    if (groups[group].empty()) continue;
    chapters.push_back(
        {names[group], static_cast<int>(puzzles.size()), static_cast<int>(groups[group].size())});
    std::move(groups[group].begin(), groups[group].end(), std::back_inserter(puzzles));
  }
  return chapters;
}

std::string range_text(const Chapter& chapter) {
  return chapter.count == 1
             ? fmt::format("puzzle {}", chapter.first + 1)
             : fmt::format("puzzles {} to {}", chapter.first + 1, chapter.first + chapter.count);
}

/// The contents and the puzzles name later pages, so every page is planned before any is drawn.
class Book {
 public:
  Book(const std::vector<BookPuzzle>& puzzles, std::vector<Chapter> chapters,
       const BookOptions& options, Layout layout, const Limits& limits)
      : puzzles_(puzzles),
        options_(options),
        chapters_(std::move(chapters)),
        pages_(options, layout.gutter, limits),
        boards_(pages_, puzzles_, options, layout.most_per_page),
        front_{preface_flow(pages_, options.preface),
               instructions_flow(pages_, puzzles_, options.name),
               techniques_flow(pages_, puzzles_)},
        answers_(boards_.plan_answers()) {
    for (Chapter& chapter : chapters_) {
      chapter.leaves = boards_.plan_puzzles(chapter.first, chapter.count);
    }
    // The length of the contents does not depend on the numbers in it.
    contents_ = entries(has_contents() ? contents_flow(pages_, entries(0)).pages() : 0);
  }

  /// It is even, and the last page is blank, for the printer's bar code.
  int page_count() const {
    return (answers_page() + static_cast<int>(answers_.size()) + 1) / 2 * 2;
  }

  std::string draw() {
    draw_title_page(pages_, puzzles_, options_);
    if (!options_.copyright.empty()) draw_copyright_page(pages_, options_);
    if (has_contents()) contents_flow(pages_, contents_).draw(pages_);
    for (const Flow& flow : front_) flow.draw(pages_);
    for (const Chapter& chapter : chapters_) {
      if (options_.chapters) {
        pages_.end_on_left();
        draw_chapter_page(pages_, static_cast<int>(&chapter - chapters_.data()) + 1, chapter.name,
                          capitalised(range_text(chapter)));
      }
      boards_.draw_puzzles(chapter.name, chapter.leaves, answers_, answers_page());
    }
    assert(pages_.number() + 1 == answers_page());
    boards_.draw_answers(answers_);
    while (pages_.number() < page_count()) pages_.turn_bare();
    return pages_.canvas().finish();
  }

 private:
  bool has_contents() const { return options_.chapters || !options_.preface.empty(); }
  int answers_page() const { return contents_.back().page; }

  std::vector<ContentsEntry> entries(int contents_pages) const {
    int page = (options_.copyright.empty() ? 2 : 3) + contents_pages;
    std::vector<ContentsEntry> all;
    for (const Flow& flow : front_) {
      for (const ContentsEntry& heading : flow.headings()) {
        all.push_back({heading.name, "", page + heading.page});
      }
      page += flow.pages();
    }
    for (const Chapter& chapter : chapters_) {
      if (options_.chapters) {
        page |= 1;  // A chapter opens on a right-hand page.
        all.push_back({chapter.name, range_text(chapter), page++});
      } else {
        all.push_back({chapter.name, "", page});
      }
      page += static_cast<int>(chapter.leaves.size());
    }
    all.push_back({"Answers", "", page});
    return all;
  }

  const std::vector<BookPuzzle>& puzzles_;
  const BookOptions& options_;
  std::vector<Chapter> chapters_;
  Pages pages_;
  BoardPages boards_;
  /// The text between the contents and the puzzles.
  std::vector<Flow> front_;
  std::vector<Leaf> answers_;
  std::vector<ContentsEntry> contents_;
};

/// The one name of all the puzzles.
std::string common_name(const std::vector<BookPuzzle>& puzzles, const std::string& given) {
  const bool of_words = are_word_tours(puzzles);
  const std::string first = printed_name(puzzles.front());
  for (const Puzzle& puzzle : puzzles) {
    const std::string other = printed_name(puzzle);
    if (other == first) continue;
    if (given.empty()) return of_words ? "Word tour" : "Number path";
    throw Error(fmt::format("the name {} cannot stand for both {} and {}, whose rules differ",
                            in_quotes(given), first, other));
  }
  return given.empty() ? first : given;
}

}  // namespace

std::string book(std::vector<BookPuzzle> puzzles, BookOptions options, const Limits& limits) {
  const std::string name = common_name(puzzles, options.name);
  if (options.title.empty()) options.title = default_title(name);
  const std::vector<Chapter> chapters = sort_into_chapters(puzzles, options);
  const auto planned = [&](Layout layout) {
    return std::make_unique<Book>(puzzles, chapters, options, layout, limits);
  };
  std::unique_ptr<Book> plan = planned({});
  if (plan->page_count() > most_pages_for_usual_gutter) plan = planned({.gutter = wide_gutter});
  for (const int most_per_page : {2, 1}) {
    if (plan->page_count() >= fewest_bound_pages) break;
    std::unique_ptr<Book> longer = planned({.most_per_page = most_per_page});
    if (longer->page_count() >= fewest_bound_pages) plan = std::move(longer);
  }
  const int pages = plan->page_count();
  if (options.on_note && (pages < fewest_bound_pages || pages > most_bound_pages)) {
    options.on_note(fmt::format("the book has {} pages; to be printed by KDP it needs {} to {}",
                                pages, fewest_bound_pages, most_bound_pages));
  }
  return plan->draw();
}

}  // namespace leaper::draw
