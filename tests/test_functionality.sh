#!/bin/sh
# Diffs the line games against their transcripts.
#
#   tests/test_functionality.sh             the installed hangman-classic and hangman-random
#   tests/test_functionality.sh ./hangman   your own program, in place of hangman-classic
#
# TIME_LIMIT is the number of seconds that each game may take.
set -u

here=$(cd "$(dirname "$0")" && pwd)
PATH="$PATH:$here/../.venv/bin"
classic=${1:-hangman-classic}
[ -f "$classic" ] && case $classic in */*) ;; *) classic=./$classic ;; esac
if [ -f "$classic" ] && [ ! -x "$classic" ]; then
    echo "$classic is not executable: run chmod +x $classic" >&2
    exit 2
elif [ $# -gt 1 ] || ! command -v "$classic" >/dev/null; then
    echo "Cannot find $classic. Give the path of one program, or run 'make setup'." >&2
    exit 2
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
passed=0
failed=0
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
    again=$(printf '"%s" ' "$@")
    accident=
    if [ $(($(cat "$scratch/out" "$scratch/err" | wc -c))) -ge 1000000 ]; then
        accident="The program loops: it was stopped after printing a megabyte.$at_the_end"
    elif [ "$status" -eq 124 ] || [ "$status" -eq 137 ] || [ "$status" -eq 142 ]; then
        accident="The program hangs: it was stopped after $seconds s.$at_the_end"
        # One that has hung once is likely to do so in every game.
        [ -n "${TIME_LIMIT:-}" ] || seconds=2
    elif [ "$status" -gt 128 ] && [ "$status" -lt 160 ]; then
        accident="The program crashed: $(crash "$(kill -l "$status")")."
    fi
}

at_the_end="
      Does it stop at the end of its input? In C, getchar and scanf then return EOF."

crash() {
    case $1 in
        SEGV | BUS) echo "it used memory that is not its own (SIG$1). Check pointers and indexes" ;;
        ABRT) echo "it aborted (SIGABRT), as after a failed assert or a buffer overflow" ;;
        FPE) echo "it divided by zero (SIGFPE)" ;;
        *) echo "it was ended by SIG$1" ;;
    esac
}

# Keeps both ends of a long line.
clip() {
    awk '{
        more = length($0) - 120
        if (more > 40) $0 = substr($0, 1, 90) "[... " more " more ...]" substr($0, more + 91)
        print
    }'
}

report() {
    if [ -z "$2" ]; then
        passed=$((passed + 1))
        echo "ok    $1"
    else
        failed=$((failed + 1))
        printf 'FAIL  %s\n      %s%s\n%s\n' "$1" "$again" "$3" "$2"
    fi
}

status_fault() {
    [ -z "$accident" ] && [ "$status" -eq "$1" ] && return
    echo "      ${accident:-exit status $status, not $1}"
    head -n 4 "$scratch/err" | cat -v | clip | awk '{ print "      stderr: " $0 }'
}

# transcript NAME STATUS COMMAND...: NAME.in is the input, if there is one, and NAME.out the output.
transcript() {
    name=$1 expected_status=$2
    shift 2
    input=$here/transcripts/$name.in
    [ -f "$input" ] || input=/dev/null
    run "$input" "$@"
    # cat -et shows escape codes as ^[ and the end of each line as $.
    cat -et "$here/transcripts/$name.out" >"$scratch/expected"
    cat -et "$scratch/out" >"$scratch/actual"
    report "$name" "$(
        status_fault "$expected_status"
        # What a program had yet to flush is lost when it is stopped, so a diff would mislead.
        [ -n "$accident" ] || cmp -s "$here/transcripts/$name.out" "$scratch/out" || {
            echo "      the output differs (< expected, > yours), first at:"
            diff "$scratch/expected" "$scratch/actual" |
                awk '/^[<>]/ ? shown[substr($0, 1, 1)]++ < 8 : shown["other"]++ < 6' | clip
        }
    )" "< $input"
}

# course NAME SHA256 GUESSES COMMAND...: the courses' transcripts are not ours to ship.
course() {
    name=$1 expected=$2 guessed=$3
    printf '%s' "$guessed" | fold -w 1 >"$scratch/in"
    shift 3
    run "$scratch/in" "$@"
    report "$name" "$(
        status_fault 0
        [ -n "$accident" ] || $sha256 <"$scratch/out" | grep -q "^$expected" ||
            echo "      the output has another SHA-256"
    )" "with these guesses, one a line: $guessed"
}

transcript win 0 "$classic" "it's a jack-in-the-box"
transcript lose 0 "$classic" "jazz"
transcript free-guesses 0 "$classic" "ab"
transcript windows-input 0 "$classic" "ab"
transcript no-letters 0 "$classic" "- '"
transcript empty-secret 0 "$classic" ""
transcript help-is-a-secret 0 "$classic" --help
transcript longest-secret 0 "$classic" "$(printf '%0256d' 0 | tr 0 a)"
transcript too-long 1 "$classic" "$(printf '%0257d' 0)"
transcript invalid-character 1 "$classic" "r2-D2"
transcript usage 1 "$classic"
transcript usage 1 "$classic" two words
transcript input-ends 1 "$classic" "ab"

guesses="thequick brown.fox!jumps'over_the-lazy,dog!"
course course-win 6d81f5f353a99164ae2baeae26a3bdd1e4bae38c0e0c1e2334078f40f1d90895 \
    "$guesses" "$classic" zyxwvutsrqponmlkjihgfedcba
course course-lose 8bfa6396038665ce170035459968a69c4777cc6fdcb6e80fcb0587e1f95c6ffa \
    "$guesses" "$classic" "don't go in empty-handed"

if [ $# -eq 0 ]; then
    transcript random-win 0 hangman-random --word otter
    transcript random-lose 0 hangman-random --word jazz
    course course-bottle 0e3ff18267071fdd2f53db79320cf5813da5915e803b8cca3d798dcfda616242 \
        taselob hangman-random --word bottle
    course course-basketball a560cd36a0c35e2af3b6326258afa8d36e57b1685b018f08c1902d6a895f0f26 \
        ervstdimop hangman-random --word basketball
fi

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
