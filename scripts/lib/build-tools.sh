# shellcheck shell=bash
# The tools that build the page, and their versions.

source scripts/lib/install.sh

RUST_MINIMUM=1.95
CONDA_RUST=1.96.0
TRUNK=0.21.14
WASM_BINDGEN=0.2.129 # Must equal the wasm-bindgen in Cargo.toml.
WASM_SPLIT=0.2.4
NATIVE_BINARYEN=121
NPM_BINARYEN=132.0.0
ESBUILD=0.28.2
NODE_MINIMUM=20
CONDA_NODE=22
WASM_TARGET=wasm32-unknown-unknown

rust_is_recent() {
    local version
    have cargo && version=$(rustc --version 2>/dev/null) || return 1
    version=${version#rustc 1.}
    ((${version%%.*} >= ${RUST_MINIMUM#1.}))
}

rust_from_conda() {
    from_conda cargo "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST"
}

need_rust() {
    rust_is_recent || rust_from_conda ||
        fail "Rust $RUST_MINIMUM or later is needed. Install it with rustup, or run 'rustup update'."
    have cc || from_apt build-essential ||
        fail "Rust needs a C linker. Install gcc, or on macOS run 'xcode-select --install'."
}

need_wasm_target() {
    need_rust
    [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM_TARGET ]] && return
    say "Adding Rust's $WASM_TARGET target"
    { have rustup && rustup target add "$WASM_TARGET"; } || rust_from_conda ||
        fail "Rust's $WASM_TARGET target could not be added. Install rustup or micromamba."
}

node_is_recent() {
    have npm && node -e "process.exit(parseInt(process.versions.node) < $NODE_MINIMUM ? 1 : 0)"
}

need_node() {
    node_is_recent || from_conda node "node-$CONDA_NODE" "nodejs=$CONDA_NODE" ||
        { from_apt nodejs npm && node_is_recent; } ||
        fail "Node.js $NODE_MINIMUM or later is needed, with npm. On macOS: 'brew install node'."
}

need_wasm_bindgen() {
    from_cargo wasm-bindgen "wasm-bindgen-$WASM_BINDGEN" wasm-bindgen-cli "$WASM_BINDGEN" ||
        fail "wasm-bindgen-cli $WASM_BINDGEN could not be installed."
}

need_trunk() {
    from_conda trunk "trunk-$TRUNK" "trunk=$TRUNK" || from_cargo trunk "trunk-$TRUNK" trunk "$TRUNK" ||
        fail "Trunk $TRUNK could not be installed."
}

# conda-forge's wasm-opt is older than npm's, but native and so several times faster.
need_wasm_opt() {
    from_conda wasm-opt "binaryen-$NATIVE_BINARYEN" "binaryen=$NATIVE_BINARYEN" ||
        from_npm wasm-opt "binaryen-$NPM_BINARYEN" binaryen "$NPM_BINARYEN" ||
        fail "wasm-opt could not be installed."
}

need_esbuild() {
    from_npm esbuild "esbuild-$ESBUILD" esbuild "$ESBUILD" || fail "esbuild $ESBUILD could not be installed."
}

need_wasm_split() {
    from_cargo wasm-split-cli "wasm-split-$WASM_SPLIT" wasm_split_cli_support "$WASM_SPLIT" --features build-binary ||
        fail "wasm-split-cli $WASM_SPLIT could not be installed."
}

# These replace the flags in .cargo/config.toml.
set_release_flags() {
    local cargo_home=${CARGO_HOME:-$HOME/.cargo} folder flags=()
    read -ra flags <<<"${RUSTFLAGS:-}"
    # The splitter follows relocations to learn which chunk needs what.
    flags+=(--cfg erase_components -Clink-arg=--emit-relocs)
    # Optimising for size inlines almost nothing, and a browser cannot inline a call into another chunk.
    flags+=(-Cllvm-args=--inline-threshold=18)
    # Source paths would publish the builder's folders. Where several prefixes match, rustc takes the last.
    for folder in "$PWD" "$(rustc --print sysroot)" "$cargo_home" "$cargo_home"/registry/src/*; do
        flags+=("--remap-path-prefix=$folder=")
    done
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
    export CARGO_ENCODED_RUSTFLAGS
}

# Trunk runs offline, so that it uses these tools instead of downloading its own.
prepare_trunk() {
    need_wasm_target
    need_node
    need_trunk
    need_wasm_bindgen
    need_esbuild
    cargo fetch --quiet
    # Trunk refuses the usual NO_COLOR=1.
    [[ -z ${NO_COLOR:-} ]] || export NO_COLOR=true
}

prepare_release() {
    prepare_trunk
    need_wasm_split
    need_wasm_opt
    set_release_flags
}

# trunk_site COMMAND ARGUMENT...: runs Trunk on the whole site, as one debug module if LADDERBOOK_DEBUG is set.
trunk_site() {
    local profile=(--release --features split)
    if [[ -n ${LADDERBOOK_DEBUG:-} ]]; then
        profile=(--features page)
        prepare_trunk
    else
        prepare_release
    fi
    exec trunk "$1" --config scripts/lib/site.toml "${profile[@]}" "${@:2}"
}
