/* Plain recursive bit-mask search, as the yardstick.  Usage: baseline solve|count N */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t all, nodes;

static int solve(uint64_t columns, uint64_t left, uint64_t right) {
    if (columns == all) return 1;
    for (uint64_t free = all & ~(columns | left | right); free; free &= free - 1) {
        uint64_t queen = free & -free;
        nodes++;
        if (solve(columns | queen, (left | queen) << 1, (right | queen) >> 1)) return 1;
    }
    return 0;
}

static uint64_t count(uint64_t columns, uint64_t left, uint64_t right) {
    if (columns == all) return 1;
    uint64_t found = 0;
    for (uint64_t free = all & ~(columns | left | right); free; free &= free - 1) {
        uint64_t queen = free & -free;
        found += count(columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return found;
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    int n = atoi(argv[2]);
    all = (1ull << n) - 1;
    uint64_t result = 0;
    if (!strcmp(argv[1], "solve")) {
        solve(0, 0, 0);
        result = nodes;
    } else {
        /* Mirror halving: half of the first row, and half of the second under a middle queen. */
        for (int column = 0; column < n / 2; column++) {
            uint64_t queen = 1ull << column;
            result += 2 * count(queen, queen << 1, queen >> 1);
        }
        uint64_t middle = 1ull << n / 2;
        for (int column = 0; n % 2 && column < n / 2 - 1; column++) {
            uint64_t queen = 1ull << column;
            result += 2 * count(middle | queen, middle << 2 | queen << 1, middle >> 2 | queen >> 1);
        }
    }
    printf("%llu\n", (unsigned long long)result);
    return 0;
}
