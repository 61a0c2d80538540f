#!/usr/bin/env bash
# For a machine that is thrown away afterwards: puts the signing secrets in a new default keychain,
# and prints the variables that tell scripts/build.py to use them.
set -euo pipefail
folder=$(mktemp -d)
keychain=$folder/signing.keychain-db
password=$(uuidgen)

{
    security create-keychain -p "$password" "$keychain"
    # With no options, it never locks itself.
    security set-keychain-settings "$keychain"
    security unlock-keychain -p "$password" "$keychain"
    security list-keychains -d user -s "$keychain"
    security default-keychain -d user -s "$keychain"
    base64 --decode <<<"$CERTIFICATE" >"$folder/identity.p12"
    security import "$folder/identity.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
    rm "$folder/identity.p12"
    security set-key-partition-list -S apple-tool:,apple: -s -k "$password" "$keychain"
} >/dev/null

identity=$(security find-identity -v -p codesigning "$keychain" | awk '/Developer ID Application/ && !seen++ { print $2 }')
echo "OPENJACK_SIGNING_IDENTITY=${identity:?the certificate holds no Developer ID Application identity}"

if [ -n "${APPLE_ID:-}" ]; then
    xcrun notarytool store-credentials openjack --keychain "$keychain" \
        --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD" >&2
    echo "OPENJACK_NOTARY_PROFILE=openjack"
    echo "OPENJACK_NOTARY_KEYCHAIN=$keychain"
fi
