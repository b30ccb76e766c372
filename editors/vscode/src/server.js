// One run of `copygate lsp`, from its start to its end.
const { spawn } = require("node:child_process");
const { homedir } = require("node:os");
const vscode = require("vscode");
const { CloseAction, ErrorAction, LanguageClient, RevealOutputChannelOn } = require("vscode-languageclient/node");

const { t } = vscode.l10n;

/** The end of what the program wrote says why it ended. The output panel has the rest. */
const MOST_ERROR_CHARACTERS = 600;

/** The library's own pop-ups name no cause, and would come in every folder. */
class QuietClient extends LanguageClient {
  error(message, data) {
    super.error(message, data, false);
  }
}

class Server {
  /** Why the program is not running, in words. Undefined while it is. */
  failure;

  #child;
  #client;
  #statuses = new Map();
  #hasStarted = false;
  #isStopped = false;

  /** `onEnd` is told whether the server had started. Neither callback is called after `stop`. */
  constructor({ command, schemes, output, onStatus, onEnd }) {
    const ended = (failure) => {
      if (this.#isStopped || this.failure) return;
      this.failure = failure;
      output.appendLine(failure);
      onEnd(this.#hasStarted);
    };
    this.#client = new QuietClient("copygate", () => this.#spawn(command, ended), {
      documentSelector: schemes.map((scheme) => ({ scheme })),
      initializationOptions: { status: true },
      outputChannel: output,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      initializationFailedHandler: () => false,
      errorHandler: {
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: () => ({ action: CloseAction.DoNotRestart, handled: true }),
      },
    });
    this.#client.onNotification("copygate/status", (status) => {
      if (this.#isStopped) return;
      this.#statuses.set(status.uri, status);
      onStatus();
    });
    this.#client.start().then(
      () => (this.#hasStarted = true),
      // The end of the process is what gets reported, since only that has the program's own words.
      () => this.#child?.stdin?.end(),
    );
  }

  statusOf(document) {
    return this.#statuses.get(this.#client.code2ProtocolConverter.asUri(document.uri));
  }

  async stop() {
    this.#isStopped = true;
    // A server that hangs, or is still starting, cannot be asked to end.
    await this.#client.dispose().catch(() => {});
    this.#child?.kill();
  }

  #spawn(command, ended) {
    return new Promise((resolve, reject) => {
      const cannotStart = (error) => {
        ended(whyNotStarted(command, error));
        reject(error);
      };
      if (this.#isStopped) return reject(new Error("It was stopped before it started."));
      try {
        this.#child = spawn(command, ["lsp"], { cwd: workingFolder(), env: environment(), windowsHide: true });
      } catch (error) {
        return cannotStart(error);
      }
      let written = "";
      this.#child.on("error", cannotStart);
      this.#child.on("spawn", () => resolve(this.#child));
      this.#child.on("close", (code, signal) => ended(whyEnded(command, signal ?? code, written.trim())));
      this.#child.stderr?.setEncoding("utf8").on("data", (text) => {
        written = (written + text).slice(-MOST_ERROR_CHARACTERS);
      });
    });
  }
}

function workingFolder() {
  const folder = vscode.workspace.workspaceFolders?.find(({ uri }) => uri.scheme === "file");
  return folder?.uri.fsPath ?? homedir();
}

function environment() {
  // The program's errors are read here as plain UTF-8, whatever the system's terminal would want.
  return { ...process.env, PYTHONIOENCODING: "utf-8", NO_COLOR: "1" };
}

function whyNotStarted(command, error) {
  if (error.code !== "ENOENT") {
    return t('The program "{0}" cannot be started: {1}', command, error.message);
  }
  const install = "pipx install '/path/to/copygate[lsp]'";
  return t('The program "{0}" was not found. Install it ({1}), or set copygate.command.', command, install);
}

function whyEnded(command, cause, written) {
  return `${t('The program "{0}" has ended ({1}).', command, cause)}\n${written}`.trim();
}

module.exports = { Server };
