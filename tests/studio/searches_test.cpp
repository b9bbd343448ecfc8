#include "studio/searches.hpp"

#include <list>

#include "support/catch.hpp"

namespace leaper::studio {
namespace {

using Ticket = Searches::Ticket;

bool stopped(const Ticket& ticket) {
  return ticket.stop().stop_requested();
}

TEST_CASE("a caller's newer search stops its older one, and nobody else's") {
  Searches searches;
  const Ticket older(searches, {"page", 1});
  const Ticket another_page(searches, {"other", 1});
  const Ticket nameless(searches, {"", 1});
  const Ticket newer(searches, {"page", 3});
  const Ticket overtaken(searches, {"page", 2});
  searches.cancel({"", 9});
  CHECK(stopped(older));
  CHECK(stopped(overtaken));
  CHECK_FALSE(stopped(newer));
  CHECK_FALSE(stopped(another_page));
  CHECK_FALSE(stopped(nameless));
  searches.cancel({"page", 4});
  CHECK(stopped(newer));
}

TEST_CASE("only so many searches run at once, but a caller can always replace its own") {
  Searches searches;
  std::list<Ticket> running;
  for (int page = 0; page < Searches::most_at_once; ++page) {
    CHECK(running.emplace_back(searches, Caller{std::to_string(page), 1}).admitted());
  }
  CHECK_FALSE(Ticket(searches, {}).admitted());
  CHECK(running.emplace_back(searches, Caller{"0", 2}).admitted());
  running.pop_back();
  CHECK(Ticket(searches, {}).admitted());
}

TEST_CASE("closing stops the searches that run and those that come later") {
  Searches searches;
  const Ticket running(searches, {});
  searches.close();
  CHECK(stopped(running));
  CHECK(stopped(Ticket(searches, {})));
}

}  // namespace
}  // namespace leaper::studio
