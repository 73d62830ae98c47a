#!/bin/sh
# The image's `wordlesite` command: the real one, with the code that was compiled in the build.
set -eu

# numba reuses code only for the very processor that it was compiled for, so name a common one.
if ld.so --help | grep --quiet 'x86-64-v3 (supported'; then
    export NUMBA_CPU_NAME=x86-64-v3
else
    export NUMBA_CPU_NAME=generic
fi
# These hide the real processor's features, from which the search would choose its vectors' width.
# The name above still allows AVX2.
export NUMBA_CPU_FEATURES='' NUMBA_ENABLE_AVX=0

# numba ignores a folder that it cannot write in, and one on the volume would outlive an upgrade.
export NUMBA_CACHE_DIR="${NUMBA_CACHE_DIR:-/tmp/compiled}"
if [ ! -d "$NUMBA_CACHE_DIR" ]; then
    # A rename shows the copy whole. It fails only if another command has just made its own.
    copy=$(mktemp --directory "$NUMBA_CACHE_DIR.XXXXXX")
    cp --recursive /opt/wordlesite/compiled/. "$copy"
    mv --no-target-directory "$copy" "$NUMBA_CACHE_DIR" 2>/dev/null || rm -r "$copy"
fi

# For the health check. A later `docker exec` must not change what it looks at.
if [ "${1:-}" = serve ] && [ ! -e /tmp/serve-options ]; then
    (shift && printf '%s\n' "$@" > /tmp/serve-options)
fi

exec /opt/wordlesite/venv/bin/wordlesite "$@"
