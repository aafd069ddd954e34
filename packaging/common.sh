# shellcheck shell=bash
# What the scripts that make the downloads share. They run from the top of the checkout.

about_kado() {
    cargo metadata --format-version 1 --no-deps | jq --raw-output "$1" | tr -d '\r'
}

# build_to_ship TARGET [RUSTC_FLAG…] builds Kado, and prints the folder that it is in.
build_to_ship() {
    local target=$1 cargo_home=${CARGO_HOME:-$HOME/.cargo}
    shift
    if command -v cygpath >/dev/null; then cargo_home=$(cygpath --windows "$cargo_home"); fi
    # A panic names its source file, which must not tell where it was built.
    local flags=(
        "--remap-path-prefix=$cargo_home=/cargo"
        "--remap-path-prefix=$(rustc --print sysroot)=/rust"
        "--remap-path-prefix=$(about_kado .build_directory)=/build"
    )
    # For the step that joins every crate.
    local last_flags=(-Copt-level=s "$@")
    case $target in
    # So that no Visual C++ runtime has to be installed.
    *windows*) flags+=(-Ctarget-feature=+crt-static) ;;
    *linux*) last_flags+=("-Clinker=$PWD/packaging/linux/link" -Clinker-flavor=gcc) ;;
    esac
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
        cargo rustc --locked --profile ship --target "$target" --bin kado -- "${last_flags[@]}" || return
    echo "$(about_kado .target_directory)/$target/ship"
}

# begin_download SYSTEM names the download, and makes an empty folder to gather it in.
begin_download() {
    version=$(about_kado '.packages[0].version')
    name=kado-$version-$1
    downloads=$(about_kado .target_directory)/downloads
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    mkdir -p "$downloads" "$scratch/$name"
}

# add_papers FOLDER TARGET
add_papers() {
    cp LICENSE "$1/LICENSE.txt"
    packaging/licences "$2" >"$1/THIRD-PARTY.txt"
}
