#!/usr/bin/env bash
# Tries the Linux downloads in dist/ as a player would, in a minimal Debian with no Python.
# Run it as root, with an X display that any local user may open. See docs/installing.md.
set -euo pipefail
base=${1:?usage: prove.sh FOLDER, where the minimal Debian is kept between runs}
dist=$(cd "$(dirname "$0")/../../dist" && pwd)
export DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8

# The mounts below are then this script's alone, and end with it.
[ -n "${PROVE_UNSHARED:-}" ] || PROVE_UNSHARED=1 exec unshare --mount bash "$0" "$@"
[ -d "$base" ] || debootstrap --variant=minbase bookworm "$base"
root=$(mktemp -d)
trap '[ -z "${weston:-}" ] || kill "$weston"; umount --lazy "$root"; rmdir "$root"' EXIT
mount -t tmpfs -o mode=755 tmpfs "$root"
cp -a "$base/." "$root"
mount -t proc proc "$root/proc"

step() { printf '\n== %s\n' "$*"; }
inside() { chroot "$root" "$@"; }
apt_get() { inside apt-get -qq --yes -o Dpkg::Use-Pty=0 "$@" >/dev/null; }
player() { chroot --userspec=player:player "$root" env -i HOME=/home/player PATH=/usr/bin:/usr/games "$@"; }
data() { (cd "$root/home/player" && find .config .local -path '*openjack*' -type f -exec md5sum {} +); }

step "The packages' own checkers"
lintian --fail-on error,warning "$dist"/openjack-*.deb

step "The .deb installs with its declared dependencies alone"
cp "$dist"/openjack-*.deb "$root/tmp/openjack.deb"
inside useradd --create-home player
apt_get update
apt_get install --no-install-recommends /tmp/openjack.deb
[ -z "$(find "$root/usr/bin" -name 'python*')" ]
desktop-file-validate "$root/usr/share/applications/openjack.desktop"
appstreamcli validate --no-net "$root"/usr/share/metainfo/*openjack*.xml

step "Self-test on X11, beside a player's data"
player mkdir -p /home/player/.local
status=0
player DISPLAY="$DISPLAY" timeout 5 openjack || status=$?
[ "$status" = 124 ]
before=$(data)
[ -n "$before" ]
player DISPLAY="$DISPLAY" openjack --self-test

step "Self-test on Wayland"
install -d -m 700 "$root/run/wayland"
XDG_RUNTIME_DIR=$root/run/wayland weston --backend=headless-backend.so --socket=screen \
    --width=1920 --height=1080 --idle-time=0 >/dev/null 2>&1 &
weston=$!
for _ in {1..100}; do [ -S "$root/run/wayland/screen" ] || sleep 0.1; done
inside chown -R player /run/wayland
player XDG_RUNTIME_DIR=/run/wayland WAYLAND_DISPLAY=screen openjack --self-test | tee "$root/tmp/said"
grep -q 'on wayland' "$root/tmp/said"

step "Installing again and removing leave the player's data, and nothing else"
apt_get install --reinstall /tmp/openjack.deb
apt_get remove openjack
[ -z "$(find "$root/usr" "$root/etc" -name '*openjack*')" ]
[ "$(data)" = "$before" ]

step "The archive runs from a read-only folder with an awkward name"
place="/opt/mes jeux/Blåbær 二十一"
mkdir -p "$root$place"
tar -xf "$dist"/openjack-*.tar.xz -C "$root$place"
mount --bind -o ro "$root$place" "$root$place"
player DISPLAY="$DISPLAY" "$place/openjack/openjack" --self-test
umount "$root$place"

for part in typeface:Nunito-SemiBold.ttf languages:ru.mo sounds:libQt6Multimedia.so.6 'recording:libx264*'; do
    step "The self-test fails without ${part#*:}"
    file=$(find "$root$place" -type f -name "${part#*:}")
    mv "$file" "$root/tmp/aside"
    status=0
    player DISPLAY="$DISPLAY" "$place/openjack/openjack" --self-test >"$root/tmp/said" || status=$?
    grep "^FAILED ${part%:*}" "$root/tmp/said"
    [ "$status" = 1 ]
    mv "$root/tmp/aside" "$file"
done
step "All proved"
