#!/usr/bin/env bash
# The action's second step: find the base, run the rules' own sentences, check every page.
set -euo pipefail
cd "${COPYGATE_FOLDER:-.}"

have() { git cat-file -e "$1^{commit}" 2>/dev/null; }

# The default checkout has one commit. If the fetch fails, copygate says so and spares nothing.
fetch() { have "$1" || git fetch --quiet --no-tags --depth=1 origin -- "$2" || true; }

# Discounts, old prices and archived pages need the price list's history. If this fails, copygate says what it lacks.
if [[ $(git rev-parse --is-shallow-repository 2>/dev/null) == true ]] &&
  git grep -qE '^(discounts|slevy):|\b(archive|archiv):' -- ':/*.yaml' ':/*.yml'; then
  git fetch --quiet --no-tags --unshallow origin "$(git rev-parse HEAD)" || true
fi

base=${COPYGATE_BASE:-}
if [[ -n $base ]]; then
  fetch "$base" "$base"
elif [[ -n ${GITHUB_BASE_REF:-} ]]; then
  # A pull request is checked out as a merge commit, whose first parent is exactly the base.
  parents=$(git cat-file -p HEAD | sed -n '/^$/q; s/^parent //p' || true)
  if [[ $parents == *$'\n'* && $(git rev-parse HEAD) == "${GITHUB_SHA:-}" ]]; then
    base=${parents%%$'\n'*}
    fetch "$base" "$base"
  fi
  if ! have "${base:-none}"; then
    base=refs/remotes/origin/$GITHUB_BASE_REF
    fetch "$base" "+refs/heads/$GITHUB_BASE_REF:$base"
  fi
fi

copygate() { "$RUNNER_TEMP/copygate/bin/python" -I -m copygate "$@" --format github ${COPYGATE_RULES:+"--rules=$COPYGATE_RULES"}; }

# The pages are checked even if a sentence fails, so that one run shows everything.
tested=0 checked=0
copygate test || tested=$?
copygate check ${base:+"--base=$base"} || checked=$?
if [[ ${GITHUB_EVENT_NAME:-} == schedule ]]; then
  copygate upcoming || true
fi
exit $((tested > checked ? tested : checked))
