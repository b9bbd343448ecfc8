// The part of zlib's interface that formats/ uses. No package has zlib for WebAssembly, so
// beast_zlib.cpp gives it from Boost.Beast's port, which is headers alone.

#pragma once

using Bytef = unsigned char;
using uLongf = unsigned long;

inline constexpr int Z_OK = 0;
inline constexpr int Z_DATA_ERROR = -3;
inline constexpr int Z_BEST_COMPRESSION = 9;

uLongf compressBound(uLongf size);
int compress2(Bytef* out, uLongf* out_size, const Bytef* in, uLongf in_size, int level);
int uncompress(Bytef* out, uLongf* out_size, const Bytef* in, uLongf in_size);
