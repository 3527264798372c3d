/* Arithmetic on rows and blocks of 32-bit entries, four at a time. */
#pragma once

#include <stdint.h>

enum { RESIDUE_BITS = 22 };

/* high * 2^32 + low, for long sums of 64-bit terms. */
typedef struct {
  int64_t low, high;
} Sum;

/* to += from * factor, wrapping. */
void lanes_add(uint32_t *to, const uint32_t *from, int count, int factor);

/* The sum of the products of signed entries: exact while each product is below
 * 2^58, and right in its low 32 bits in any case. */
Sum lanes_dot(const uint32_t *a, const uint32_t *b, int count);

/* For blocks, whose sides are multiples of four and which are aligned. */

/* turned = the transpose of block. */
void lanes_transpose(uint32_t *turned, const uint32_t *block, int height, int width);

/* Adds the transpose of `turned` to `block`, and leaves the sum in both. A modulus
 * just under 2^RESIDUE_BITS brings each entry within about half of that from 0;
 * a modulus of 0 leaves it. */
void lanes_merge(uint32_t *block, uint32_t *turned, int height, int width, uint32_t modulus);
