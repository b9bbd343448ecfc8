#include <fstream>
#include <iostream>

#include <leaper/design.hpp>
#include <leaper/formats.hpp>
#include <leaper/solve.hpp>

int main(int argc, char** argv) try {
  std::ifstream file(argc > 1 ? argv[1] : "puzzles/ali-baba.txt");
  const leaper::Puzzle puzzle =
      leaper::read_puzzle(std::string(std::istreambuf_iterator(file), {}));

  for (const leaper::Path& solution : leaper::solve(puzzle).solutions) {
    std::cout << leaper::grid_rows(puzzle.board, solution).front() << '\n';
  }
  std::cout << to_string(leaper::check(puzzle, leaper::Limits::seconds(10)).verdict) << '\n';

  const leaper::DesignOptions wish{.base = {.board = leaper::Board({6, 6})},
                                   .grade = leaper::Grade::medium};
  std::cout << leaper::write_puzzle(leaper::design_one(wish).value());
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
