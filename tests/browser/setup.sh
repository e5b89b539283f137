#!/usr/bin/env bash
# Installs what the browser tests need and this Debian machine lacks.
set -euo pipefail
cd "$(dirname "$0")/../.."

missing=()
for package in chromium chromium-driver firefox-esr fonts-noto-cjk; do
  [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
done
if ((${#missing[@]})); then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
fi

# Debian 12 has no geckodriver.
if ! command -v geckodriver >/dev/null && [[ ! -x build/geckodriver/bin/geckodriver ]]; then
  micromamba create --quiet --yes --prefix "$PWD/build/geckodriver" --channel conda-forge geckodriver
fi

[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci

# CKEditor 5 is under the GPL. Like the browsers, it is only tested against, so package.json leaves it out.
[[ -d node_modules/ckeditor5 ]] || npm install --no-save --no-audit --no-fund ckeditor5@49.2.0
