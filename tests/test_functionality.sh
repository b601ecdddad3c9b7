#!/bin/sh
# Compares the line games with their transcripts.
#
#   tests/test_functionality.sh                     the installed hangman-classic and hangman-random
#   tests/test_functionality.sh ./hangman           your own version of hangman-classic
#   GAME=random tests/test_functionality.sh ./hw4   your own version of hangman-random
#
# TIME_LIMIT is the number of seconds that each game may take.
set -u

here=$(dirname "$0")
program=${1:-hangman-classic}
game=${GAME:-classic}
[ $# -eq 0 ] && PATH="$PATH:$here/../.venv/bin"
[ -f "$program" ] && case $program in */*) ;; *) program=./$program ;; esac

refuse() {
    echo "$1" >&2
    exit 2
}

if [ "$game" != classic ] && [ "$game" != random ]; then
    refuse "GAME must be classic or random, not $game."
elif [ $# -gt 1 ] || [ -d "$program" ]; then
    refuse "Give the path of one program, such as ./hangman."
elif [ "${program%.c}" != "$program" ]; then
    refuse "$program is source code. Compile it, and give the program: cc -o hangman $program"
elif [ -f "$program" ] && [ ! -x "$program" ]; then
    refuse "$program is not executable: run chmod +x $program"
elif ! command -v "$program" >/dev/null; then
    [ $# -eq 0 ] && refuse "Cannot find $program. Give the path of your program, or run 'make setup'."
    refuse "Cannot find $program from $PWD. Is it compiled?"
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
passed=0
failed=0
failure=FAIL
# The courses give no exit status, so it counts only for our own commands.
status_counts=false
seconds=${TIME_LIMIT:-10}
sha256=$(command -v sha256sum || echo "shasum -a 256")

# within SECONDS COMMAND...: macOS has no timeout, but it has Perl.
within() {
    command -v timeout >/dev/null && exec timeout -k 1 "$@"
    command -v perl >/dev/null && exec perl -e 'alarm shift; exec { $ARGV[0] } @ARGV; exit 127' "$@"
    shift
    exec "$@"
}

# run INPUT COMMAND...: sets $status, and $accident to a sentence if the program did not end well.
run() {
    input=$1
    shift
    # The outer braces silence the shell's own remark on a program that a signal has ended.
    {
        (ulimit -c 0; ulimit -f 2048; within "$seconds" "$@") \
            <"$input" >"$scratch/out" 2>"$scratch/err"
        status=$?
    } 2>/dev/null
    accident=
    if [ $(($(cat "$scratch/out" "$scratch/err" | wc -c))) -ge 1000000 ]; then
        accident="The program loops: it was stopped after printing a megabyte.$at_the_end"
    elif [ "$status" -eq 124 ] || [ "$status" -eq 137 ] || [ "$status" -eq 142 ]; then
        accident="The program hangs: it was stopped after $seconds s.$at_the_end"
        # One that has hung once is likely to do so in every game.
        seconds=${TIME_LIMIT:-2}
    elif [ "$status" -gt 128 ] && [ "$status" -lt 160 ]; then
        accident="The program crashed: $(crash "$(kill -l "$status")")."
    fi
}

at_the_end="
It may be reading past the end of its input, where getchar and scanf return EOF."

crash() {
    case $1 in
        SEGV | BUS) echo "it used memory that is not its own (SIG$1). Check pointers and indexes" ;;
        ABRT) echo "it aborted (SIGABRT), as after a failed assert or a buffer overflow" ;;
        FPE) echo "it divided by zero (SIGFPE)" ;;
        *) echo "it was ended by SIG$1" ;;
    esac
}

# quoted WORD...: the words as they are typed in a shell.
quoted() {
    for word; do
        case $word in
            "" | *[!A-Za-z0-9_./-]*) printf "'%s'\n" "$(printf '%s' "$word" | sed "s/'/'\\\\''/g")" ;;
            *) printf '%s\n' "$word" ;;
        esac
    done | paste -s -d ' ' -
}

# describe COMMAND...: the secret and the input of the game that was run last.
describe() {
    shift
    [ "${1:-}" = --word ] && [ $# -eq 2 ] && shift
    [ -n "${word_dealt:-}" ] && set -- "$word_dealt"
    if [ $# -eq 0 ] && [ "$game" = random ]; then
        echo "secret:   not known"
    elif [ $# -ne 1 ]; then
        echo "secret:   none, but $# arguments"
    elif [ ${#1} -gt 60 ]; then
        printf 'secret:   "%.20s...", %s characters\n' "$1" ${#1}
    else
        printf 'secret:   "%s"\n' "$1"
    fi
    cat -v "$input" | awk '
        { guesses = guesses " " (/^[^ ]$/ ? $0 : "\"" $0 "\"") }
        END { print "input:   " (NR ? guesses " (one a line)" : " none") }'
}

# first_difference EXPECTED: the first line of the output that is not as in this file.
first_difference() {
    # cat -et shows the escape character as ^[ and the end of each line as $.
    cat -et "$1" >"$scratch/expected"
    cat -et "$scratch/out" | expected_file=$scratch/expected awk -v was_stopped="${accident:+1}" '
        function excerpt(text) {
            if (text == "") return "(nothing more)"
            return (from > 1 ? "..." : "") substr(text, from, 90) (length(text) >= from + 90 ? "..." : "")
        }
        BEGIN {
            do {
                expected = yours = ""
                getline expected <ENVIRON["expected_file"]
                getline yours
                line++
                prompts += gsub(/(Guess|Enter) a letter: /, "&", previous)
                previous = expected
            } while (expected == yours && expected != "")
            if (expected == yours) {
                print "The output has ^ and a character, where it should have a control character."
                exit
            }
            for (column = 1; substr(expected, column, 1) == substr(yours, column, 1); column++) {}
            same = substr(expected, 1, column - 1)
            prompts += gsub(/(Guess|Enter) a letter: /, "&", same)
            from = column > 70 ? column - 50 : 1
            printf "Line %d of the output differs%s:\n", line, prompts ? ", after prompt " prompts : ""
            print "expected: " excerpt(expected)
            print "yours:    " excerpt(yours)
            printf "          %" (column - from + (from > 1 ? 4 : 1)) "s\n", "^"
            if (was_stopped && column > length(yours))
                print "It may have got further: output that was not flushed is lost."
        }'
}

has_sha256() {
    $sha256 <"$1" | grep -q "^$2"
}

# find_python: prints the name of a Python that can run our games, and fails if there is none.
find_python() {
    for candidate in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    return 1
}

# play_ours MODULE ARGUMENT...: plays $input against one of our games, straight from its source.
play_ours() {
    code="from hangman_textual.classic.$1 import main; main()"
    shift
    PYTHONPATH=$here/../src "$python" -B -S -c "$code" "$@" <"$input" >"$scratch/ours" 2>/dev/null
}

# ending_fault NAME STATUS: says so if the program looped, hung or crashed. Any other exit status
# than STATUS is a fault too where it counts, and is otherwise kept for the extras.
ending_fault() {
    [ -z "$accident" ] && [ "$status" -eq "$2" ] && return
    if [ -z "$accident" ] && ! $status_counts; then
        echo "In $1, the exit status is $status, where ours is $2." >>"$scratch/statuses"
        return
    fi
    echo "${accident:-The exit status is $status, not $2.}"
}

# report NAME FAULTS REPEAT COMMAND...
report() {
    name=$1 faults=$2 repeat=$3
    shift 3
    if [ -z "$faults" ]; then
        passed=$((passed + 1))
        echo "ok    $name"
        return
    fi
    failed=$((failed + 1))
    echo "$failure  $name"
    {
        describe "$@"
        printf '%s\n' "$faults"
        head -n 4 "$scratch/err" | cat -v | cut -c 1-160 | awk '{ print "stderr:   " $0 }'
        printf 'repeat:   %s\n' "$repeat"
    } | sed 's/^/      /'
}

# is_other_usage: whether the output is the usage message in another form that the course allows.
# Some copies of the handout cut its second line short, and a program may print its own path there.
is_other_usage() {
    for path in ./hangman "$program"; do
        for ending in " <secret word or phrase>" "" " "; do
            {
                sed -n 1p "$expected"
                printf 'usage: %s%s\n' "$path" "$ending"
                sed -n 3p "$expected"
            } | cmp -s - "$scratch/out" && return
        done
    done
    return 1
}

# transcript NAME STATUS COMMAND...: NAME.in is the input, if there is one, and NAME.out the output.
transcript() {
    name=$1 expected_status=$2 expected=$here/transcripts/$1.out input=$here/transcripts/$1.in
    shift 2
    [ -f "$input" ] || input=/dev/null
    run "$input" "$@"
    faults=$(
        ending_fault "$name" "$expected_status"
        [ "$name" = usage ] && ! $status_counts && is_other_usage && exit
        cmp -s "$expected" "$scratch/out" || first_difference "$expected"
    )
    report "$name" "$faults" "$(quoted "$@") < $(quoted "$input")" "$@"
}

# course NAME SHA256 GUESSES COMMAND...: the courses' transcripts are not ours to ship.
course() {
    name=$1 expected=$2 guesses=$3
    shift 3
    echo "$guesses" | fold -w 1 >"$scratch/in"
    run "$scratch/in" "$@"
    faults=$(
        ending_fault "$name" 0
        if has_sha256 "$scratch/out" "$expected"; then
            :
        elif play_ours phrase_game "$2"; has_sha256 "$scratch/ours" "$expected"; then
            first_difference "$scratch/ours"
        else
            echo "The output is not the course's. To show where takes a hangman-classic that is right,"
            echo "and Python 3.11 or later to run it: set PYTHON to its path."
        fi
    )
    report "$name" "$faults" "echo $(quoted "$guesses") | fold -w 1 | $(quoted "$@")" "$@"
}

# The games that the course of hangman-classic asks for. Each guess is one character and a newline.
classic_games() {
    transcript win 0 "$program" "it's a jack-in-the-box"
    transcript lose 0 "$program" "jazz"
    transcript free-guesses 0 "$program" "ab"
    transcript no-letters 0 "$program" "- '"
    transcript empty-secret 0 "$program" ""
    transcript help-is-a-secret 0 "$program" --help
    transcript longest-secret 0 "$program" "$(printf '%0256d' 0 | tr 0 a)"
    transcript too-long 1 "$program" "$(printf '%0257d' 0 | tr 0 a)"
    transcript invalid-character 1 "$program" "r2-D2"
    transcript usage 1 "$program"
    transcript usage 1 "$program" two words

    pangram="thequick brown.fox!jumps'over_the-lazy,dog!"
    course course-win 6d81f5f353a99164ae2baeae26a3bdd1e4bae38c0e0c1e2334078f40f1d90895 \
        "$pangram" "$program" zyxwvutsrqponmlkjihgfedcba
    course course-lose 8bfa6396038665ce170035459968a69c4777cc6fdcb6e80fcb0587e1f95c6ffa \
        "$pangram" "$program" "don't go in empty-handed"
}

# What hangman-classic promises, and its course does not ask for.
classic_extras() {
    transcript odd-lines 0 "$program" "ab"
    transcript windows-input 0 "$program" "ab"
    transcript input-ends 1 "$program" "ab"
    transcript length-first 1 "$program" "$(printf '%0257d' 0)"
}

our_random_games() {
    transcript random-win 0 hangman-random --word otter
    transcript random-lose 0 hangman-random --word jazz
    course course-bottle 0e3ff18267071fdd2f53db79320cf5813da5915e803b8cca3d798dcfda616242 \
        taselob hangman-random --word bottle
    course course-basketball a560cd36a0c35e2af3b6326258afa8d36e57b1685b018f08c1902d6a895f0f26 \
        ervstdimop hangman-random --word basketball
}

common_first=eaoitrnslcudpmhgbfywkvxzjq
most_tries_for_a_win=60

# play_random NAME GUESSES: plays a student's hangman-random, and then ours on the word that theirs
# names in its last line. Sets $word_dealt and $faults.
play_random() {
    echo "$2" | fold -w 1 >"$scratch/in"
    run "$scratch/in" "$program"
    last_line=$(cat -v "$scratch/out" | grep '[A-Za-z]' | tail -n 1 | cut -c 1-400)
    word_dealt=$(
        printf '%s\n' "$last_line" | sed 's/\^M//g' |
            sed -n 's/.*[Ww]ord.*[^A-Za-z]\([A-Za-z]\{1,256\}\)[^A-Za-z]*$/\1/p'
    )
    faults=$(
        ending_fault "$1" 0
        if [ -n "$word_dealt" ]; then
            play_ours random_game --word "$word_dealt"
            cmp -s "$scratch/ours" "$scratch/out" || first_difference "$scratch/ours"
        elif [ -z "$accident" ]; then
            echo 'The last line must name the word, as in "You guessed the secret word:  otter."'
            echo 'or "Sorry, no more turns left.  The secret word was otter."'
            printf 'yours:    %.90s\n' "${last_line:-(nothing)}"
        fi
    )
    repeat="echo $(quoted "$2") | fold -w 1 | $(quoted "$program")"
}

# random_game NAME GUESSES
random_game() {
    play_random "$1" "$2"
    report "$1" "$faults" "$repeat" "$program"
}

# random_win: plays until a game is won or goes wrong. Each try opens with the letters of the last
# word, since a program that is seeded by the clock deals the same word for a whole second.
random_win() {
    tries=0
    while [ "$tries" -lt "$most_tries_for_a_win" ]; do
        tries=$((tries + 1))
        guesses=$(echo "$word_dealt$common_first" | tr A-Z a-z | fold -w 1 | awk '!seen[$0]++' | tr -d '\n')
        play_random win "$guesses"
        if [ -n "$faults" ] || grep -q '^Congratulations!$' "$scratch/out"; then
            report win "$faults" "$repeat" "$program"
            return
        fi
    done
    echo "note  win"
    echo "      None of $tries games was won, so the lines for a win were not checked."
}

# The course's two sample games show only lowercase letters, none of them twice. The whole alphabet
# ends any game, whatever its word.
random_games() {
    random_game rare-letters qjzxvkwyfbghmpduclsnrtioae
    random_game vowels-first aeiouqjzxvkwyfbghmpdclsnrt
    random_game common-letters "$common_first"
    random_win
}

random_extras() {
    random_game capitals "$(echo "$common_first" | tr a-z A-Z)$common_first"
    random_game free-guesses "eeqq7?$common_first"
}

# extras FUNCTION: plays these games in a subshell, which keeps them out of the count.
extras() (
    printf '\nExtras, which the course does not ask for. They do not count.\n'
    if [ -f "$scratch/statuses" ]; then
        echo "note  exit-status"
        awk '!seen[$0]++ { print "      " $0 }' "$scratch/statuses"
    else
        echo "ok    exit-status"
    fi
    failure=note seconds=${TIME_LIMIT:-2}
    "$1"
)

python=$(find_python)
if [ $# -eq 0 ]; then
    game=classic status_counts=true
    classic_games
    classic_extras
    our_random_games
elif [ "$game" = classic ]; then
    classic_games
    extras classic_extras
else
    [ -n "$python" ] || refuse "GAME=random needs Python 3.11 or later: set PYTHON to its path."
    random_games
    extras random_extras
fi

printf '\n%s passed, %s failed\n' "$passed" "$failed"
[ "$failed" -eq 0 ] && exit
echo 'In the output, ^[ is the escape character and $ is the end of a line.'
exit 1
