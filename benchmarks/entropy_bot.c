// The entropy strategy over the line protocol, for lists in a to z. It builds natively and for WASI.
#include <math.h>
#include <stdio.h>
#include <string.h>

static char mode[32], answers[1 << 17], guesses[1 << 17], history[4096], candidates[1 << 17];
static double cost_of_size[20001];

#define READ(line) fgets(line, sizeof line, stdin)
#define STRIDE 6

static int code_of(const char *guess, const char *answer) {
    unsigned char spare[32] = {0};
    int code = 0;
    for (int place = 0; place < 5; place++)
        spare[answer[place] & 31] += guess[place] != answer[place];
    for (int place = 0; place < 5; place++) {
        int green = guess[place] == answer[place];
        int yellow = !green && spare[guess[place] & 31];
        spare[guess[place] & 31] -= yellow;
        code = 3 * code + 2 * green + yellow;
    }
    return code;
}

static double cost_of(const char *guess, int count) {
    int sizes[243] = {0};
    double cost = 0;
    for (int word = 0; word < count; word++) {
        int size = sizes[code_of(guess, candidates + STRIDE * word)]++;
        cost += cost_of_size[size + 1] - cost_of_size[size];
    }
    return cost;
}

int main(void) {
    for (int size = 1; size <= 20000; size++)
        cost_of_size[size] = size * log2(size);
    if (!READ(mode) || !READ(answers) || !READ(guesses))
        return 1;
    while (READ(history) && READ(candidates)) {
        int count = strlen(candidates) / STRIDE;
        const char *best = candidates, *lists[] = {candidates, guesses};
        double least = INFINITY;
        for (int list = 0; list < 2 && count > 2; list++)
            for (const char *guess = lists[list]; *guess; guess += STRIDE) {
                double cost = cost_of(guess, count);
                if (cost < least - 1e-7)
                    least = cost, best = guess;
            }
        printf("%.5s\n", best);
        fflush(stdout);
    }
    return 0;
}
