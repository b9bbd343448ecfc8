#pragma once

#include <cstdint>

namespace leaper::draw {

/// 0xRRGGBB.
using Colour = std::uint32_t;

// Colours that must be told apart differ in lightness, so a picture survives a black-only printer.
namespace palette {
inline constexpr Colour paper = 0xffffff;
inline constexpr Colour nearest = 0xfff3c4;
/// A press needs a tint of at least 10%.
inline constexpr Colour clue_cell = 0xe2e2e2;
inline constexpr Colour wide_path = 0xbcd6f4;
inline constexpr Colour parity = 0xb0b0b0;
inline constexpr Colour farthest = 0x5fb0b7;
inline constexpr Colour faint_thief = 0x9c9c9c;
inline constexpr Colour grid = 0x9a9a9a;
inline constexpr Colour thin_path = 0x6f9fd8;
inline constexpr Colour caption = 0x5c5c5c;
inline constexpr Colour arrow = 0xa8401a;
inline constexpr Colour answer = 0x17488c;
inline constexpr Colour thief = 0x454545;
inline constexpr Colour ink = 0x000000;
}  // namespace palette

/// What a colour becomes where there is only black ink. Those of text and thin lines are solid,
/// since a press would print a grey as dots.
constexpr Colour in_black_ink(Colour colour) {
  if (colour == palette::answer || colour == palette::arrow || colour == palette::caption ||
      colour == palette::grid) {
    return palette::ink;
  }
  const Colour grey = (3 * (colour >> 16) + 6 * (colour >> 8 & 0xff) + (colour & 0xff)) / 10;
  return grey * 0x010101;
}

}  // namespace leaper::draw
