#!/usr/bin/env bash
# Tests, builds, installs, upgrades and uninstalls the Windows game under Wine.
# Run it as root, with an X display that any local user may open. See docs/installing.md.
set -euo pipefail
root=$(realpath --canonicalize-missing "${1:?usage: prove.sh FOLDER, where Wine is kept between runs}")
checkout=$(cd "$(dirname "$0")/../.." && pwd)
drive=$root/home/player/wine/drive_c
local=$drive/users/player/AppData/Local
installed=$local/Programs/openjack
shortcut="$drive/users/player/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/openjack.lnk"
program='C:\users\player\AppData\Local\Programs\openjack'
entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\openjack'
said=$root/said

step() { printf '\n== %s\n' "$*"; }
inside() { "$checkout/packaging/windows/wine.sh" "$root" "$@"; }
# Through a file, since Wine's own processes would hold a pipe open.
wine() {
    local status=0
    inside timeout 3600 wine "$@" </dev/null >"$said" 2>&1 || status=$?
    # Less Wine's complaints that there is no sound card.
    sed -z 's/ALSA lib [^\n]*\n//g' "$said"
    return $status
}
settle() { inside wineserver --wait; }
data() { (cd "$local/openjack" && find . -type f -exec md5sum {} + | sort); }
wait_until() {
    for _ in {1..120}; do
        if "$@"; then return; fi
        sleep 0.5
    done
    echo "This never came true: $*" >&2
    return 1
}
trap 'echo "prove.sh failed at line $LINENO" >&2' ERR

if ! type -P debootstrap xdotool ffprobe git update-ca-certificates >/dev/null; then
    apt-get -qq update
    DEBIAN_FRONTEND=noninteractive apt-get -qq --yes --no-install-recommends install \
        debootstrap xdotool ffmpeg git ca-certificates >/dev/null
fi

step "Wine, and a copy of the checkout"
inside true
trap 'inside wineserver --kill || true' EXIT
rm -rf "$installed" "$local/openjack" "$drive/shared" "$drive/Spielstände"
mkdir -p "$drive/openjack" "$drive/shared" "$drive/Spielstände"
find "$drive/openjack" -mindepth 1 -maxdepth 1 ! -name .venv -exec rm -rf {} +
git -C "$checkout" ls-files -z --cached --others --exclude-standard |
    tar -c -C "$checkout" --null -T - | tar -x -C "$drive/openjack"
reference=${OPENJACK_REFERENCE:-$checkout/../shared/reference}
[ ! -d "$reference" ] || cp -r --no-preserve=mode "$reference" "$drive/shared/reference"
chown -R --reference="$drive" "$drive"/{openjack,shared,Spielstände}

step "The tests"
wine 'C:\Python\python.exe' 'C:\openjack\scripts\test.py' --color=no

step "The bundle, which holds none of Wine's stand-ins"
# Only here, so that a library left out of the bundle cannot be found later.
WINEPATH='C:\Python\Library\bin' wine 'C:\Python\python.exe' 'C:\openjack\scripts\build.py' --folder-only
if find "$drive/openjack/dist" | grep -iE '/(ucrtbase|icu[^/]*|mscms)\.dll$'; then exit 1; fi

step "The installer, by Debian's NSIS"
inside env --chdir=openjack PYTHONPATH=.:scripts python3 -c '
from bundling import project, windows
windows.make_installer(project.BUNDLE, project.ICO, project.DIST / "openjack-setup.exe")'
du -sh "$drive"/openjack/dist/{openjack,openjack-setup.exe}

step "It installs silently, and passes its self-test with and without a console"
wine 'C:\openjack\dist\openjack-setup.exe' /S
[ -f "$shortcut" ]
wine reg query "$entry" /v DisplayVersion
wine "$program\\openjack.com" --self-test
grep -aq 'on windows' "$said"
wine "$program\\openjack.exe" --self-test

step "It plays a round and records it, until the player logs off"
video=$drive/Spielstände/round.mp4
wine "$program\\openjack.exe" --cards "AS 9D KH 8C" --record 'C:\Spielstände\round.mp4' &
game=$!
wait_until grep -qs moof "$video"
window=$(xdotool search --onlyvisible --name '^openjack$')
xdotool windowfocus "$window" sleep 1 key Return sleep 1 key Return sleep 5
inside wine wineboot --end-session --kill </dev/null >/dev/null 2>&1
wait $game || true
settle
# Read as a stream, only a finished file with its index first decodes, and counts its frames.
read_back() {
    ffprobe -v error -select_streams v -of csv=p=0 -show_entries stream=r_frame_rate,nb_frames \
        pipe: <"$1" | grep -E '^60/1,[0-9]{2}'
    ffmpeg -v error -xerror -i pipe: -f null - <"$1"
}
read_back "$video"

step "An upgrade clears the old program away, and leaves the player's data"
before=$(data)
touch "$installed/_internal/old.dll"
wine 'C:\openjack\dist\openjack-setup.exe' /S
[ ! -e "$installed/_internal/old.dll" ]
[ "$(data)" = "$before" ]
wine "$program\\openjack.com" --self-test

step "It exports that round, read from a network path"
share='\\localhost\c$\users\player\AppData\Local\openjack'
wine "$program\\openjack.com" --data-dir "$share" \
    --export-history 'C:\Spielstände\история.jsonl' --export-video 'C:\Spielstände\勝.mp4'
grep '"net": 150' "$drive/Spielstände/история.jsonl"
read_back "$drive/Spielstände/勝.mp4"
wine "$program\\openjack.com" --export-video 'C:\Spielstände\clip.mp4' --title 'Sieg · νίκη · נצחון'
read_back "$drive/Spielstände/clip.mp4"

step "Uninstalling leaves the player's data, and nothing else"
wine "$program\\uninstall.exe" /S
settle
[ ! -e "$installed" ]
[ ! -e "$shortcut" ]
if wine reg query "$entry" >/dev/null; then exit 1; fi
[ "$(data)" = "$before" ]
step "All proved"
