# Shared by the scripts beside this file: finds a Python and builds a virtual environment.
ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export RASA_TELEMETRY_ENABLED=false TF_CPP_MIN_LOG_LEVEL=3 SQLALCHEMY_SILENCE_UBER_WARNING=1

# find_python 3.10: prints the interpreter's path.
find_python() {
    local candidate
    for candidate in "python$1" python3 python "$(pyenv root 2>/dev/null || echo "${PYENV_ROOT:-$HOME/.pyenv}")/versions/$1".*/bin/python \
        "$(uv python find "$1" 2>/dev/null || true)"; do
        if "$candidate" -c "import sys, ensurepip; assert sys.version.startswith('$1.'); print(sys.executable)" 2>/dev/null; then
            return
        fi
    done
    return 1
}

rasa_python() {
    find_python 3.10 && return
    echo "Rasa 3.6 needs Python 3.10, and none with venv was found. Install it in one of these ways, then try again:" >&2
    echo "  uv python install 3.10" >&2
    echo "  pyenv install 3.10" >&2
    echo "  brew install python@3.10" >&2
    echo "  sudo apt install python3.10 python3.10-venv" >&2
    return 1
}

# environment FOLDER PYTHON EXTRAS [REQUIREMENT FOR PIP]: installs again only after pyproject.toml has changed.
environment() {
    local folder="$ROOT/$1" stamp
    stamp="$ROOT $3 ${4:-} $(cksum <"$ROOT/pyproject.toml")"
    if [ "$(cat "$folder/installed" 2>/dev/null)" = "$stamp" ]; then return; fi
    echo "Installing ctxswap[$3] into $1. The first time, this takes a few minutes." >&2
    "$2" -m venv "$folder"
    # uv resolves Rasa's pins in seconds, where pip backtracks for minutes.
    "$folder/bin/python" -m pip install --quiet --quiet --disable-pip-version-check uv ${4:+"$4"}
    "$folder/bin/uv" pip install --python "$folder/bin/python" --editable "$ROOT[$3]" 2>&1 | grep -v '^ [+~-] ' >&2
    echo "$stamp" >"$folder/installed"
}
