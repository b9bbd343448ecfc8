#include "leaper/cell.hpp"

namespace leaper {

std::string to_string(Cell cell) {
  return 'r' + std::to_string(cell.row + 1LL) + 'c' + std::to_string(cell.col + 1LL);
}

std::string to_string(Size size) {
  return std::to_string(size.rows) + 'x' + std::to_string(size.cols);
}

}  // namespace leaper
