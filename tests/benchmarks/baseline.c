/* Plain bit-mask searches, as the yardstick.  Usage: baseline solve|forward|ids|count|bfs|list N */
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

static int every_row_has_a_cell(int rows, uint64_t columns, uint64_t left, uint64_t right) {
    for (; rows; rows--, left <<= 1, right >>= 1)
        if (!(all & ~(columns | left | right))) return 0;
    return 1;
}

static int check_forward(int rows, uint64_t columns, uint64_t left, uint64_t right) {
    if (!rows) return 1;
    for (uint64_t free = all & ~(columns | left | right); free; free &= free - 1) {
        uint64_t queen = free & -free;
        uint64_t c = columns | queen, l = (left | queen) << 1, r = (right | queen) >> 1;
        nodes++;
        if (every_row_has_a_cell(rows - 1, c, l, r) && check_forward(rows - 1, c, l, r)) return 1;
    }
    return 0;
}

static int limited(int rows, uint64_t columns, uint64_t left, uint64_t right) {
    if (!rows) return columns == all;
    for (uint64_t free = all & ~(columns | left | right); free; free &= free - 1) {
        uint64_t queen = free & -free;
        nodes++;
        if (limited(rows - 1, columns | queen, (left | queen) << 1, (right | queen) >> 1)) return 1;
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

typedef struct { uint32_t columns, left, right; } Board;

static void breadth_first(void) {
    size_t room = 1024, head = 0, tail = 1;
    Board *queue = calloc(room, sizeof(Board));
    for (; head < tail; head++) {
        Board board = queue[head];
        uint32_t free = all & ~(board.columns | board.left | board.right);
        for (; free; free &= free - 1) {
            uint32_t queen = free & -free;
            nodes++;
            if ((board.columns | queen) == all) return;
            if (tail == room) queue = realloc(queue, (room *= 2) * sizeof(Board));
            queue[tail++] = (Board){
                board.columns | queen, (board.left | queen) << 1, (board.right | queen) >> 1};
        }
    }
}

static void list(int row, uint64_t columns, uint64_t left, uint64_t right) {
    static int vector[64];
    if (columns == all) {
        for (int at = 0; at < row; at++) printf(at ? ",%d" : "R[%d", vector[at]);
        printf("]\n");
    }
    for (uint64_t free = all & ~(columns | left | right); free; free &= free - 1) {
        uint64_t queen = free & -free;
        vector[row] = __builtin_ctzll(queen) + 1;
        list(row + 1, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    int n = atoi(argv[2]);
    all = (1ull << n) - 1;
    uint64_t result = 0;
    if (!strcmp(argv[1], "solve")) {
        solve(0, 0, 0);
        result = nodes;
    } else if (!strcmp(argv[1], "forward")) {
        check_forward(n, 0, 0, 0);
        result = nodes;
    } else if (!strcmp(argv[1], "ids")) {
        for (int limit = 1; limit <= n && !limited(limit, 0, 0, 0); limit++) continue;
        result = nodes;
    } else if (!strcmp(argv[1], "bfs")) {
        breadth_first();
        result = nodes;
    } else if (!strcmp(argv[1], "list")) {
        list(0, 0, 0, 0);
        return 0;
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
