#pragma once

#include <cmath>
#include <vector>

namespace leaper::draw {

/// x grows to the right and y downwards.
struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }

  double length() const { return std::hypot(x, y); }
  Point unit() const { return *this * (1 / length()); }
  /// A quarter turn clockwise.
  Point turned() const { return {-y, x}; }
};

struct Segment {
  Point from;
  Point to;

  Point at(double share) const { return from + (to - from) * share; }
  Point middle() const { return at(0.5); }
  Point heading() const { return (to - from).unit(); }
};

using Polyline = std::vector<Point>;

/// An arc between the ends of `chord`, whose middle is moved by `aside`.
inline Polyline bowed(const Segment& chord, Point aside) {
  constexpr int pieces = 24;
  Polyline arc;
  for (int piece = 0; piece <= pieces; ++piece) {
    const double share = static_cast<double>(piece) / pieces;
    arc.push_back(chord.at(share) + aside * (4 * share * (1 - share)));
  }
  return arc;
}

inline Polyline arrowhead(Point tip, Point heading, double length) {
  const Point base = tip - heading * length;
  const Point wing = heading.turned() * (length * 0.45);
  return {tip, base + wing, base - wing};
}

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  double right() const { return x + width; }
  double bottom() const { return y + height; }
  Point corner() const { return {x, y}; }
  Point centre() const { return {x + width / 2, y + height / 2}; }
  Box grown(double across, double down) const {
    return {x - across, y - down, width + 2 * across, height + 2 * down};
  }
  /// What is left below a strip of that height.
  Box below(double strip) const { return {x, y + strip, width, height - strip}; }
  Polyline outline() const { return {{x, y}, {right(), y}, {right(), bottom()}, {x, bottom()}}; }
};

}  // namespace leaper::draw
