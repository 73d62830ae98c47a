// Plays the first word that still fits.
#include <stdio.h>
#include <string.h>

// The longest list, with four bytes to a letter, makes a line of 462,000 bytes.
static char mode[32], answers[1 << 19], guesses[1 << 19];
static char history[4096], candidates[1 << 19];

#define READ(line) fgets(line, sizeof line, stdin)

// history is like "crane=BYBBG moist=BBBBB", and candidates like "abide agile".
static const char *guess(const char *history, char *candidates) {
    (void)history;
    return strtok(candidates, " \n");
}

int main(void) {
    // mode is "wordle 1 normal" or "wordle 1 hard".
    if (!READ(mode) || !READ(answers) || !READ(guesses))
        return 1;
    while (READ(history) && READ(candidates)) {
        // Standard output is for guesses alone. Debug with fprintf(stderr, ...).
        puts(guess(history, candidates));
        fflush(stdout);
    }
    return 0;
}
