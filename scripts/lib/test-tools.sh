# shellcheck shell=bash
# The tools that test and lint the project, and their versions.

source scripts/lib/build-tools.sh

GECKODRIVER=0.36.0
SHELLCHECK=0.11.0
ACTIONLINT=1.7.12

need_npm_packages() {
    need_node
    local installed=tests/node_modules/.installed-lock.json
    if ! cmp -s tests/package-lock.json "$installed"; then
        say "Installing the tests' npm packages"
        npm ci --prefix tests --no-audit --no-fund --loglevel=error
        cp tests/package-lock.json "$installed"
    fi
    export PATH=$PWD/tests/node_modules/.bin:$PATH
}

find_chromium() {
    CHROMIUM=$(first_program "${CHROMIUM:-chromium}" chromium-browser google-chrome \
        "/Applications/Chromium.app/Contents/MacOS/Chromium" \
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome") && export CHROMIUM
}

need_chromium() {
    find_chromium || { from_apt chromium && find_chromium; } ||
        fail "Chromium or Chrome is needed. Install one, or set CHROMIUM to its path."
    # A bare Linux has only DejaVu, which is wider than any phone's font, and the tests measure what fits on a screen.
    if have fc-list && [[ -z $(fc-list "Liberation Sans") ]]; then
        from_apt fonts-liberation || say "Liberation Sans is missing, so tests of what fits on a screen may fail"
    fi
}

find_chromedriver() {
    CHROMEDRIVER=$(first_program "${CHROMEDRIVER:-chromedriver}") && export CHROMEDRIVER
}

need_chromedriver() {
    find_chromedriver || { from_apt chromium-driver && find_chromedriver; } ||
        fail "chromedriver is needed, at the browser's version. Install it, or set CHROMEDRIVER to its path."
}

find_firefox() {
    FIREFOX=$(first_program "${FIREFOX:-firefox-esr}" firefox \
        "/Applications/Firefox.app/Contents/MacOS/firefox") && export FIREFOX
}

need_firefox() {
    find_firefox || { from_apt firefox-esr && find_firefox; } ||
        fail "Firefox is needed. Install it, or set FIREFOX to its path."
    local folder=geckodriver-$GECKODRIVER
    from_conda geckodriver "$folder" "geckodriver=$GECKODRIVER" ||
        from_cargo geckodriver "$folder" geckodriver "$GECKODRIVER" ||
        fail "geckodriver $GECKODRIVER could not be installed."
}

# WebKitGTK has no headless mode, so it needs a virtual screen.
try_webkit() {
    { have WebKitWebDriver && have xvfb-run && have xauth; } || from_apt webkit2gtk-driver xvfb xauth
}

need_rust_linters() {
    { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
        rustup component add rustfmt clippy || fail "rustfmt and clippy are needed."
}

need_shellcheck() {
    from_conda shellcheck "shellcheck-$SHELLCHECK" "shellcheck=$SHELLCHECK" || have shellcheck ||
        from_apt shellcheck || fail "shellcheck is needed. On macOS: 'brew install shellcheck'."
}

try_actionlint() {
    from_conda actionlint "actionlint-$ACTIONLINT" "actionlint=$ACTIONLINT" || have actionlint
}
