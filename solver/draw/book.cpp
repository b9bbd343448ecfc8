#include "draw/book.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>

#include <fmt/format.h>

#include "leaper/grade.hpp"

#include "draw/book_boards.hpp"
#include "draw/book_front.hpp"
#include "draw/book_text.hpp"
#include "draw/captions.hpp"
#include "rules/words.hpp"

namespace leaper::draw {
namespace {

struct Chapter {
  /// Empty in a book without chapters.
  std::string name;
  int first = 0;
  int count = 0;
  std::vector<Leaf> leaves;
};

/// Groups the puzzles. Our grades come in rising order, and other names as they first appear.
std::vector<Chapter> sort_into_chapters(std::vector<Puzzle>& puzzles, std::optional<Chapters> by) {
  if (!by) return {{.count = static_cast<int>(puzzles.size())}};
  const auto grade_name = [](std::string_view grade) { return capitalised(lower_case(grade)); };
  std::vector<std::string> names;
  for (int grade = 0; by == Chapters::by_grade && grade <= static_cast<int>(Grade::extreme);
       ++grade) {
    names.push_back(grade_name(to_string(static_cast<Grade>(grade))));
  }
  std::vector<std::vector<Puzzle>> groups(names.size());
  for (Puzzle& puzzle : puzzles) {
    const std::string name =
        by == Chapters::by_grade ? grade_name(puzzle.grade) : printed_name(puzzle);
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
  Book(std::vector<Puzzle> puzzles, const BookOptions& options, const Limits& limits)
      : puzzles_(std::move(puzzles)),
        options_(options),
        chapters_(sort_into_chapters(puzzles_, options.chapters)),
        pages_(options.paper, options.title, limits),
        boards_(pages_, puzzles_, options.per_page),
        preface_(preface_flow(pages_, options.preface)),
        instructions_(instructions_flow(pages_, puzzles_)),
        answers_(boards_.plan_answers()) {
    for (Chapter& chapter : chapters_) {
      chapter.leaves = boards_.plan_puzzles(chapter.first, chapter.count);
    }
  }

  std::string draw() {
    if (options_.black_ink) pages_.canvas().use_black_ink();
    if (!options_.author.empty()) pages_.canvas().set_author(options_.author);
    // The length of the contents does not depend on the numbers in it.
    const int contents_pages = options_.chapters ? contents_flow(pages_, entries(0)).pages() : 0;
    const std::vector<ContentsEntry> contents = entries(contents_pages);
    const int answers_page = contents.back().page;

    draw_title_page(pages_, puzzles_, options_);
    preface_.draw(pages_);
    if (options_.chapters) contents_flow(pages_, contents).draw(pages_);
    instructions_.draw(pages_);
    for (const Chapter& chapter : chapters_) {
      if (options_.chapters) {
        pages_.end_on_left();
        draw_chapter_page(pages_, static_cast<int>(&chapter - chapters_.data()) + 1, chapter.name,
                          capitalised(range_text(chapter)));
      }
      boards_.draw_puzzles(options_.chapters ? chapter.name : "Puzzles", chapter.leaves, answers_,
                           answers_page);
    }
    assert(pages_.number() + 1 == answers_page);
    boards_.draw_answers(answers_, options_.on_note);
    pages_.end_on_left();
    return pages_.canvas().finish();
  }

 private:
  std::vector<ContentsEntry> entries(int contents_pages) const {
    int page = 2 + preface_.pages() + contents_pages;
    std::vector<ContentsEntry> all{{instructions_.section(), "", page}};
    page += instructions_.pages();
    for (const Chapter& chapter : chapters_) {
      if (options_.chapters) {
        page |= 1;  // A chapter opens on a right-hand page.
        all.push_back({chapter.name, range_text(chapter), page++});
      }
      page += static_cast<int>(chapter.leaves.size());
    }
    all.push_back({"Answers", "", page});
    return all;
  }

  std::vector<Puzzle> puzzles_;
  const BookOptions& options_;
  std::vector<Chapter> chapters_;
  Pages pages_;
  BoardPages boards_;
  Flow preface_;
  Flow instructions_;
  std::vector<Leaf> answers_;
};

}  // namespace

std::string book(std::vector<Puzzle> puzzles, BookOptions options, const Limits& limits) {
  if (options.title.empty()) options.title = default_title(puzzles);
  return Book(std::move(puzzles), options, limits).draw();
}

}  // namespace leaper::draw
