# shellcheck shell=bash
# Ways to install a tool. Whatever can be pinned goes in the user's cache, which clones share.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/ladderbook

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

# use_cached COMMAND FOLDER: puts the cached copy first on PATH, if there is one.
use_cached() {
    [[ -x $cache/$2/bin/$1 ]] || return 1
    export PATH=$cache/$2/bin:$PATH
}

# from_conda COMMAND FOLDER SPEC...
from_conda() {
    local command=$1 folder=$2
    shift 2
    use_cached "$command" "$folder" && return
    have micromamba || return 1
    say "Installing $* from conda-forge into $cache/$folder"
    micromamba create --yes --quiet --prefix "$cache/$folder" --override-channels \
        --channel conda-forge "$@" >&2 && use_cached "$command" "$folder"
}

# from_cargo COMMAND FOLDER CRATE VERSION [OPTION...]
from_cargo() {
    use_cached "$1" "$2" && return
    say "Compiling $3 $4 into $cache/$2 (some minutes, the first time only)"
    cargo install --locked --root "$cache/$2" "$3" --version "$4" "${@:5}" && use_cached "$1" "$2"
}

# from_npm COMMAND FOLDER PACKAGE VERSION
from_npm() {
    use_cached "$1" "$2" && return
    say "Installing $3 $4 from npm into $cache/$2"
    npm install --global --no-audit --no-fund --loglevel=error --prefix "$cache/$2" "$3@$4" >&2 &&
        use_cached "$1" "$2"
}

# from_apt PACKAGE...
from_apt() {
    have apt-get || return 1
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq --yes)
    if ((EUID != 0)); then
        have sudo || return 1
        apt=(sudo "${apt[@]}")
    fi
    say "Installing $* with apt-get"
    "${apt[@]}" update >&2 || say "The package lists could not all be refreshed; trying anyway"
    "${apt[@]}" install --no-install-recommends "$@" >/dev/null
}

# first_program NAME...: prints the path of the first that runs.
first_program() {
    local name
    for name in "$@"; do
        # Ubuntu ships placeholders for its browsers that only say to install a snap.
        if have "$name" && "$name" --version >/dev/null 2>&1; then
            command -v "$name"
            return
        fi
    done
    return 1
}
