// Only starts `copygate lsp`. The server decides which files are pages.
const { execFile } = require("node:child_process");
const { promisify } = require("node:util");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const INSTALL = "pipx install '/path/to/copygate[lsp]'";
let client;

exports.activate = async () => {
  const command = vscode.workspace.getConfiguration("copygate").get("command");
  try {
    // With no input the server ends at once, and fails only if it or its extra is missing.
    const trial = promisify(execFile)(command, ["lsp"]);
    trial.child.stdin.end();
    await trial;
  } catch {
    vscode.window.showErrorMessage(
      vscode.env.language === "cs"
        ? `copygate nejde spustit, texty se nekontrolují. Nainstalujte ho (${INSTALL}), nebo nastavte copygate.command.`
        : `copygate cannot start, so nothing is checked. Install it (${INSTALL}), or set copygate.command.`,
    );
    return;
  }
  client = new LanguageClient("copygate", { command, args: ["lsp"] }, { documentSelector: [{ scheme: "file" }] });
  await client.start();
};

exports.deactivate = () => client?.stop();
