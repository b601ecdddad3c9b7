"""The weights that score the ways to read a file, each with an example that it decides.

A reading's score is the sum of the weights that apply to it. A plain list of words scores 1.5, and
words with their clues about 1.8. In the examples, ⏎ ends a line and ⇥ is a tab.
"""

# A reading that scores within this of the winner is offered to the user too.
CLOSE = 0.14

# --- What the punctuation shows. The first five are multiplied by the share of lines that have it.

# `x - y⇥Eis` is divided at its tab, and not at its dash.
TABS = 1.4
# `cat,a pet - small` is divided at its comma, with no question about the dash.
DELIMITER = 0.6
# `cat - pet,tom` is divided at its dash, with no question about the comma.
STRONG_SEPARATOR = 0.65
# `the 5000⏎of 4000` has words and their counts, and not phrases.
WEAK_SEPARATOR = 0.25
# `cat, a pet` may be a word and its clue, so that reading is offered.
COMMA_AFTER_A_WORD = 0.25
# `easy come, easy go` is one phrase.
COMMA_AFTER_A_PHRASE = -0.3
# `50 Cent⏎21 Savage⏎2 Chainz` gets no question about its spaces.
FAINT_SEPARATOR = -0.2
# `Q: A baby frog⏎A: tadpole` is one entry, and not two divided at colons.
LABELLED_LINES = 1.0
# `weir⏎  a dam, low` has its clue on the indented line, comma and all.
MARKED_CLUE_BELOW = 0.5
# `## Weir⏎A dam, low` may be a word and its clue, so that reading is offered.
DEFINITION_BELOW = 0.2
# `cat⏎owl⏎⏎hen⏎fox` may be two words with clues, or just four words.
PAIRS_BETWEEN_GAPS = -0.15
# `cat⇥owl⇥polar bear`, as the only line, has three words and no clue.
WIDE_RUN_OF_WORDS = 2.0
# `cat, owl, hen⏎fox, ant, bee` has six words.
SHORT_RUNS_OF_WORDS = 0.6

# --- The header.

# `Q: weir⏎A: A low dam⏎Q: ford⏎A: A way across` has two entries under the headers `Q` and `A`.
KNOWN_HEADER = 0.5
# `Word, Clue, Group` with nothing below it is an empty list, and not three words.
HEADER_ALONE = 6.0

# --- How much a column looks like words. A column of single words scores 1.

# `cat a small pet` is less like one entry than `cat` is.
EACH_MORE_WORD = -0.05
# The lowest that a phrase can score for its length, so that a long proverb is still played.
LONG_PHRASE = 0.6
# `ice cream, a dessert⏎hot dog, a sausage` is divided at its commas.
COMMA_IN_A_PHRASE = -0.1
# `cat = gato;x` is not divided at its semicolon, since `cat = gato` is no word.
UNDIVIDED_LINE = 0.3
# `word1,clue one⏎word2,clue two` plays `word1`.
NUMBERED_WORDS = 0.85
# `Q1,cat⏎Q2,owl` plays `cat`.
NUMBERS_OR_IDS = 0.2
# `noun - a naming word⏎verb - a doing word` plays `noun`.
GRAMMAR_WORDS = 0.55
# `/kæt/,cat` plays `cat`.
TAGS_OR_SOUNDS = 0.1
# `猫,cat` plays `cat`.
UNPLAYABLE_SCRIPT = -1.0
# `pets,cat⏎pets,dog⏎pets,rat` does not play `pets`.
REPEATING_WORDS = -0.3

# --- Which column has the words.

# `A pet that purrs - cat` plays `cat`, since a definition does not get this.
FIRST_COLUMN_OF_WORDS = 0.5
# Breaks a tie: of two columns that are alike, the left one is played.
EACH_COLUMN_FURTHER_RIGHT = -0.03
# A cloze's answer is played, however much its sentence is like a phrase to learn.
WORDS_BY_FORMAT = 2.0
# With `--lang es`, `English,Spanish⏎cat,gato` plays `gato`.
HEADED_BY_THE_LANGUAGE_ASKED_FOR = 6.0
# With `--lang de`, `squirrel - Eichhörnchen` plays the German.
SPELT_LIKE_THE_LANGUAGE_ASKED_FOR = 4.0
# `Author,Spanish,English⏎Ann,gato,cat` plays `gato`.
WORDS_HEADED_BY_A_LANGUAGE = 0.7
# `Teacher,Word⏎Ann,cat` plays `cat`.
WORDS_HEADED_AS_WORDS = 1.3
# It is small, so that `Topic,Definition⏎Osmosis,water moves` plays `Osmosis`.
WORDS_HEADED_AS_GROUPS = -0.1
# Under `Clue,Hint,Answer` the answers are played, even if they are long.
WORDS_HEADED_AS_CLUES = -0.5
# Under `Level,Saying,Meaning` the sayings are played, and not `easy`.
WORDS_HEADED_AS_SOMETHING_ELSE = -0.6
# Under `ES,EN,ES phrase` the last column has examples, and is not played.
MISLEADING_WORD_HEADER = -0.3
# Times the header's rank: `Translation` has the clues, and not `Other meaning`.
LESS_USUAL_HEADER = -0.2

# --- Which column has the clues.

# `cat - a pet` has a clue.
CLUES = 0.3
# `cat,/kæt/` has no clue.
NOT_CLUES = -1.0
# A KVTML entry's second language is its clue.
CLUES_BY_FORMAT = 1.0
# Under `Word,Teacher,Clue` the third column has the clues, even with gaps.
CLUES_HEADED_AS_CLUES = 0.6
# Under `Word,Teacher,French` the third column has the clues, even with gaps.
CLUES_HEADED_BY_A_LANGUAGE = 0.4
# Under `Word,Teacher,French word` the third column has the clues.
CLUES_HEADED_AS_OTHER_WORDS = 0.3
# Under `Front,Teacher,Back` the backs are the clues.
CLUES_HEADED_AS_A_SIDE = 0.1
# Breaks a tie: under `Word,French,German` the clues are in French.
EACH_LANGUAGE_FURTHER_RIGHT = -0.002
# `seven,7⏎two,2` has the numbers as its clues.
NUMBERS_AS_CLUES = 0.1
# In `A pet that purrs,cat,gato` the clue of `cat` is `gato`.
CLUES_BEFORE_THE_WORDS = -0.2
# Of two columns with no known header, the one nearer to `Word` has the clues.
EACH_COLUMN_FROM_THE_WORDS = -0.01

# --- The share of its score that a column of poor clues keeps, or loses.

# In `see;saw;voir` the clue is `voir`.
CLUES_THAT_ARE_FORMS = 0.3
# In `weir,The old weir roars,a dam` the clue is `a dam`.
CLUES_THAT_ARE_EXAMPLES = 0.4
# `cat    #a pet` is divided at the `#`, and not at the gap.
SEPARATOR_LEFT_IN_CLUES = -0.2

# --- Every cell as a word. These take the place of the weights for words and for clues.

# `Week 1,Week 2⏎cat,owl` has two words.
GROUP_IN_EACH_COLUMN = 3.0
# `Week 1,cat,dog,rat` has three words.
GROUP_IN_EACH_ROW = 2.0
# `cat,owl⏎hen,fox` may be four words: this is just close enough to be offered.
GRID_OF_WORDS = 1.67
# `cat - pet` is not two words.
NOT_ALL_WORDS = -3.0
