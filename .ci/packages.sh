# shellcheck shell=bash
# Installs packages on Debian or Ubuntu.

install_packages() {
    local missing=() as_root=()
    for package in "$@"; do
        dpkg-query --show --showformat '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ "${#missing[@]}" -gt 0 ] || return 0
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}"
}

# What the game needs to open a window without a screen, and a test to press its keys.
install_window_packages() {
    # Newer releases have renamed the sound library's package.
    local alsa=libasound2
    if apt-cache show libasound2t64 >/dev/null 2>&1; then alsa=libasound2t64; fi
    install_packages xvfb mesa-vulkan-drivers xdotool "$alsa" libudev1 libxkbcommon-x11-0 libxcursor1 libxi6 "$@"
}
