# shellcheck shell=bash
# What the tests of the downloads share. Each works in an empty folder outside the checkout.

tests=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

enter_scratch() {
    scratch=$(mktemp -d)
    trap 'cd / && rm -rf "$scratch"' EXIT
    cd "$scratch" || exit
    export KADO_HOME=home LANGUAGE=en
}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect STATUS WORDS COMMAND… needs the command to end with that status, and to print those words.
expect() {
    local wanted=$1 words=$2 said status=0
    shift 2
    said=$("$@" 2>&1 </dev/null) || status=$?
    [[ $status == "$wanted" && $said == *"$words"* ]] || fail "$* should end with $wanted and say '$words'," \
        "but ended with $status and said: $said"
}

# eventually WHAT COMMAND… Only a hang takes this long.
eventually() {
    local what=$1 deadline=$((SECONDS + 300))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting until $what"
        sleep 0.2
    done
}

# on_own_screen COMMAND…
on_own_screen() {
    env -u WAYLAND_DISPLAY xvfb-run --auto-servernum --server-args '-screen 0 1280x800x24' "$@"
}

# A level whose goal is reached by holding Right.
write_corridor() {
    printf '.\n.\n.\n.\n..P...O.......G.\n################\n' >"$1"
}

sample() {
    echo "$tests/../../tests/samples/$1"
}
