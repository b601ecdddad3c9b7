/* hangman-classic as a student would write it, with only what the course asks for.
   It reads two characters for each guess, checks characters before length, and always exits with 0.
   Each macro in an #ifdef changes one thing. */
#include <stdio.h>
#include <string.h>

static const char *figures[7][4] = {
    {"", "", "", ""},           {"(_)", "", "", ""},       {"(_)", " |", " |", ""},
    {"(_)", "/|", " |", ""},    {"(_)", "/|\\", " |", ""}, {"(_)", "/|\\", " |", "/"},
    {"(_)", "/|\\", " |", "/ \\"},
};
static int tried[256];

static int is_letter(int c) { return c >= 'a' && c <= 'z'; }

/* Prints a frame, and returns the number of hidden letters. */
static int print_frame(const char *secret, int misses) {
    const char **parts = figures[misses];
    int hidden = 0;
    printf("\033[1;1H\033[2J  _____\n |     |\n%-7s|\n%-7s|\n%-7s|\\\n%-7s| \\\n     __|__\\\n",
           parts[0], parts[1], parts[2], parts[3]);
    printf("\n\n    Phrase: ");
    for (const char *c = secret; *c; c++) {
        int is_hidden = is_letter(*c) && !tried[(int)*c];
        hidden += is_hidden;
        putchar(is_hidden ? '_' : *c);
    }
    printf("\nEliminated: ");
    for (int c = 'a'; c <= 'z'; c++)
        if (tried[c] && !strchr(secret, c)) putchar(c);
    printf("\n\n");
    return hidden;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        puts("wrong number of arguments");
#if defined SHORT_USAGE
        puts("usage: ./hangman");
#elif defined MISSPELT_USAGE
        puts("usage: ./hangman <secret word>");
#else
        printf("usage: %s <secret word or phrase>\n", argv[0]);
#endif
        puts("if the secret is multiple words, you must quote it");
        return 0;
    }
    const char *secret = argv[1];
    for (const char *c = secret; *c; c++) {
        if (!is_letter(*c) && !strchr(" '-", *c)) {
            printf("invalid character: '%c'\nthe secret phrase must contain only lowercase letters, "
                   "spaces, hyphens, and apostrophes\n", *c);
            return 0;
        }
    }
#ifdef LIMIT_OFF_BY_ONE
    if (strlen(secret) >= 256) {
#else
    if (strlen(secret) > 256) {
#endif
        puts("the secret phrase is over 256 characters");
        return 0;
    }
    int misses = 0;
    while (print_frame(secret, misses) && misses < 6) {
        int guess;
        do {
            printf("Guess a letter: ");
            guess = getchar();
            getchar();
#ifdef REPEAT_COSTS
        } while (!is_letter(guess) || (tried[guess] && strchr(secret, guess)));
#else
        } while (!is_letter(guess) || tried[guess]);
#endif
        tried[guess] = 1;
        misses += !strchr(secret, guess);
    }
    printf("You %s! The secret phrase was: %s\n", misses < 6 ? "win" : "lose", secret);
    return 0;
}
