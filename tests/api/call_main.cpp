// Answers the request on standard input with leaper::call, for tests/cli/front_ends_test.py.

#include <iostream>
#include <iterator>

#include "leaper/api.hpp"

int main() try {
  std::cout << leaper::call(std::string(std::istreambuf_iterator(std::cin), {}));
} catch (const std::exception& error) {
  std::cerr << error.what();
  return 2;
}
