"""Firefox and WebKit under Selenium, since Playwright drives only its own builds of them.

Selenium is given each driver's path, so it looks for no download.
"""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.stack.servers import free_port, program

QUIET_FIREFOX = {
    # No name is looked up, so only a numeric address, such as the site's, can be reached.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "toolkit.telemetry.enabled": False,
}
# WebKit has no updates or telemetry. These keep it from the desktop's services and proxy.
QUIET_WEBKIT = {
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
    "GIO_USE_NETWORK_MONITOR": "base",
    "GIO_USE_PROXY_RESOLVER": "dummy",
    "GSETTINGS_BACKEND": "memory",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}


def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        program("geckodriver"), port=free_port(), env=_environment(home)
    )
    return webdriver.Firefox(options, service)


@contextmanager
def webkit(home):
    driver = program("WebKitWebDriver")
    with _virtual_screen() as display:
        environment = _environment(home) | QUIET_WEBKIT | {"DISPLAY": display}
        service = webdriver.WebKitGTKService(driver, port=free_port(), env=environment)
        with webdriver.WebKitGTK(service=service) as browser:
            yield browser


def _environment(home):
    return {"PATH": os.environ["PATH"], "HOME": str(home)}


@contextmanager
def _virtual_screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
