// The item in the status bar. A status is { state, label, detail }, as the server sends it.
const vscode = require("vscode");

const { t } = vscode.l10n;

const LOOKS = {
  starting: { icon: "loading~spin" },
  checked: { icon: "eye" },
  source: { icon: "book" },
  skipped: { icon: "circle-slash" },
  warning: { icon: "warning", background: "statusBarItem.warningBackground" },
  error: { icon: "error", background: "statusBarItem.errorBackground" },
};

class StatusItem {
  #item = vscode.window.createStatusBarItem("status", vscode.StatusBarAlignment.Left);

  constructor(command) {
    this.#item.name = "copygate";
    this.#item.command = command;
  }

  /** With no status, the item is hidden. */
  show(status) {
    if (!status) {
      this.#item.hide();
      return;
    }
    const { icon, background } = LOOKS[status.state] ?? LOOKS.skipped;
    this.#item.text = `$(${icon}) copygate: ${status.label}`;
    // A string is shown as it is, where a MarkdownString would be markup.
    this.#item.tooltip = status.detail;
    this.#item.backgroundColor = background && new vscode.ThemeColor(background);
    this.#item.show();
  }

  dispose() {
    this.#item.dispose();
  }
}

function starting() {
  return { state: "starting", label: t("waiting"), detail: t("copygate has not yet answered for this file.") };
}

function restricted() {
  const detail = t("Nothing is checked in Restricted Mode. Trust this folder to let copygate run.");
  return { state: "warning", label: t("off in Restricted Mode"), detail };
}

function failed(why) {
  return { state: "error", label: t("not running"), detail: `${t("Nothing is checked.")} ${why}` };
}

module.exports = { StatusItem, failed, restricted, starting };
