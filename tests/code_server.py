"""VS Code in a browser, with the extension built from this checkout. All that it writes goes to one folder."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlencode

from playwright.sync_api import expect

from project import ROOT

PATIENCE_SECONDS = 180
"""It only keeps a fault from hanging the tests, also on a busy machine."""

_SETTINGS = {
    "telemetry.telemetryLevel": "off",
    "update.mode": "none",
    "extensions.autoCheckUpdates": False,
    "extensions.autoUpdate": False,
    "extensions.ignoreRecommendations": True,
    "workbench.enableExperiments": False,
    "workbench.startupEditor": "none",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "chat.disableAIFeatures": True,
    "files.autoSave": "off",
    "files.hotExit": "off",
    "git.enabled": False,
    "security.workspace.trust.startupPrompt": "never",
}


def build_extension(folder):
    shutil.copytree(ROOT / "editors/vscode", folder, ignore=shutil.ignore_patterns("node_modules", "dist", "*.vsix"))
    _run(["npm", "run", "vsix"], cwd=folder)
    return folder / "copygate.vsix"


class CodeServer:
    def __init__(self, home, extension, env):
        self._home = home
        # With no gallery it asks no marketplace. Its other files follow HOME, and its sockets TMPDIR.
        self._env = {name: value for name, value in env.items() if not name.startswith(("XDG_", "VSCODE_", "PORT"))}
        self._env |= {"HOME": str(home), "TMPDIR": str(home), "EXTENSIONS_GALLERY": "{}"}
        program = os.path.realpath(shutil.which("code-server"))
        # The build from conda-forge runs the first `node` on the path, and needs the one that came with it.
        self._env["PATH"] = os.path.dirname(program) + os.pathsep + env["PATH"]
        self._command = [
            program,
            *("--user-data-dir", home / "data", "--extensions-dir", home / "extensions"),
            *("--disable-telemetry", "--disable-update-check"),
        ]
        _write_json(home / "data/User/settings.json", _SETTINGS)
        _run([*self._command, "--install-extension", extension], env=self._env)

    def set_program(self, command):
        _write_json(self._home / "data/Machine/settings.json", {"copygate.command": str(command)})

    @contextmanager
    def running(self, *options):
        """Gives its address."""
        log = self._home / "output.log"
        command = [*self._command, "--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-proxy", *options]
        with log.open("w") as output:
            process = subprocess.Popen(
                command, env=self._env, stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True
            )
        try:
            yield _address_in(log, process)
        finally:
            # Its extension hosts, and the servers that they started, are in its group.
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


class Window:
    """A browser tab with one folder and one of its files open."""

    def __init__(self, browser, address, folder, name):
        self.page = browser.new_page(viewport={"width": 1100, "height": 600})
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.page.route(lambda url: not url.startswith(address), lambda route: route.abort())
        self.status = self.page.locator('[id="copygate.copygate.status"]')
        self.underlines = self.page.locator(".monaco-editor .squiggly-error")
        self.pop_ups = self.page.locator(".notification-toast", has_text="copygate")
        file = f"vscode-remote://{address.split('/')[2]}{folder / name}"
        self.page.goto(f"{address}?{urlencode({'folder': folder, 'payload': json.dumps([['openFile', file]])})}")

    def wait_for(self, locator, text):
        expect(locator).to_contain_text(text, timeout=PATIENCE_SECONDS * 1000)

    def repeat_until(self, action, locator, text):
        """For writing a file that VS Code watches. On a busy machine its watcher may start after the first write."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while text not in locator.inner_text():
            assert time.monotonic() < deadline, locator.inner_text()
            action()
            self.page.wait_for_timeout(2000)

    def wait_for_underlines(self, count):
        expect(self.underlines).to_have_count(count, timeout=PATIENCE_SECONDS * 1000)

    def open(self, name):
        self.page.get_by_role("treeitem", name=name).first.click()


def _address_in(log, process):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        if found := re.search(r"listening on (http://127\.0\.0\.1:\d+/)", log.read_text()):
            return found[1]
        time.sleep(0.1)
    raise AssertionError(f"code-server did not start:\n{log.read_text()}")


def _run(command, **options):
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def _write_json(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value))
