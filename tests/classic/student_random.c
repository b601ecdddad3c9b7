/* hangman-random as a student would write it, with only what the course's sample games show.
   A repeated miss costs a turn, a capital is a miss, and a loss exits with 1.
   Each macro in an #ifdef changes one thing. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int main(void) {
#ifdef WORDS_VARY
    const char *words[] = {"letter", "tomato", "banana", "rotation", "puzzle"};
    const char *word = words[getpid() % 5];
#else
    const char *word = "coffee";
#endif
    char shown[16] = "", guess;
    int turns = 7;
    memset(shown, '*', strlen(word));
    printf("\n                      Welcome to HANGMAN\n\n"
           "You will be asked to guess the computer's secret word.\n"
           "The word will be displayed as a number of *'s.  Every time\n"
           "you guess a letter correctly, that letter will be shown in its\n"
           "correct position in the word.  If you guess incorrectly, the\n"
           "number of tries you have left will be decremented.  You will be\n"
           "given a maximum of 7 incorrect guesses.\n\n");
    while (turns > 0 && strcmp(shown, word) != 0) {
#ifdef ONE_TURNS
        printf("\n%s\n%d turns left\n", shown, turns);
#else
        printf("\n%s\n%d turn%s left\n", shown, turns, turns == 1 ? "" : "s");
#endif
        printf("Enter a letter:  ");
        if (scanf(" %c", &guess) != 1) return 2;
        turns -= !strchr(word, guess);
        for (int i = 0; word[i]; i++) {
            if (word[i] != guess) continue;
            shown[i] = guess;
#ifdef FIRST_PLACE_ONLY
            break;
#endif
        }
    }
    if (turns == 0) {
#ifdef WORD_NOT_NAMED
        printf("\nSorry, no more turns left.\n");
#else
        printf("\nSorry, no more turns left.  The secret word was %s.\n", word);
#endif
        return 1;
    }
#ifdef ONE_SPACE_IN_WIN
    printf("\nCongratulations!\nYou guessed the secret word: %s.\n", word);
#else
    printf("\nCongratulations!\nYou guessed the secret word:  %s.\n", word);
#endif
    return 0;
}
