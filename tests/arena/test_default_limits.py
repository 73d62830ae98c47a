import subprocess
import sys


def test_the_settings_read_the_default_limits_without_loading_numpy():
    code = "import sys, wordlesite.settings; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
