// Keeps `copygate lsp` running, and shows what it says of the file in view. The server decides which files are pages.
const vscode = require("vscode");
const { Server } = require("./server");
const { isNearRules } = require("./rules-file");
const { StatusItem, failed, restricted, starting } = require("./status-item");

const { t } = vscode.l10n;

/** Copies of a file, such as git's old versions, and output panels are nothing that a writer could mend. */
const SCHEMES = ["file", "untitled"];
/** A server that ends after it has worked is started again, but not so often that it hides a lasting fault. */
const MOST_CRASHES = 3;
const CRASHES_REMEMBERED_MS = 3 * 60 * 1000;

let output;
let statusItem;
/** Undefined until a file is shown in a trusted folder. */
let server;
let crashTimes = [];
let hasAnnouncedFailure = false;

exports.activate = (context) => {
  output = vscode.window.createOutputChannel("copygate");
  statusItem = new StatusItem("copygate.showStatus");
  context.subscriptions.push(
    output,
    statusItem,
    vscode.commands.registerCommand("copygate.restart", restart),
    vscode.commands.registerCommand("copygate.showStatus", showStatus),
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.workspace.onDidGrantWorkspaceTrust(update),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("copygate")) restart();
    }),
  );
  update();
};

exports.deactivate = () => server?.stop();

function activeDocument() {
  const document = vscode.window.activeTextEditor?.document;
  return SCHEMES.includes(document?.uri.scheme) ? document : undefined;
}

function restart() {
  crashTimes = [];
  hasAnnouncedFailure = false;
  replaceServer();
}

function replaceServer() {
  server?.stop();
  server = undefined;
  update();
}

function update() {
  const document = activeDocument();
  // copygate runs git in the folder, and a folder's git settings can run any program.
  if (document && !server && vscode.workspace.isTrusted) {
    const command = vscode.workspace.getConfiguration("copygate").get("command") || "copygate";
    server = new Server({ command, schemes: SCHEMES, output, onStatus: update, onEnd: serverEnded });
  }
  const status = document && statusOf(document);
  statusItem.show(status);
  if (server?.failure && status?.state === "error" && !hasAnnouncedFailure) {
    hasAnnouncedFailure = true;
    showStatus();
  }
}

function statusOf(document) {
  if (server && !server.failure) return server.statusOf(document) ?? starting();
  const status = server ? failed(server.failure) : restricted();
  // In a folder that has nothing to do with copygate, it is no cause for alarm.
  return isNearRules(document) ? status : { ...status, state: "skipped" };
}

function serverEnded(hadStarted) {
  const now = Date.now();
  crashTimes = [...crashTimes.filter((time) => now - time < CRASHES_REMEMBERED_MS), now];
  if (hadStarted && crashTimes.length < MOST_CRASHES) {
    replaceServer();
  } else {
    update();
  }
}

async function showStatus() {
  const document = activeDocument();
  if (!document) {
    vscode.window.showInformationMessage(t("Open a file to see whether copygate checks it."));
    return;
  }
  const { state, detail } = statusOf(document);
  const show = state === "error" ? vscode.window.showErrorMessage : vscode.window.showInformationMessage;
  // A notification makes a link of "[text](address)", and this text comes from files and from another program.
  const choice = await show(detail.replaceAll("](", "]\u200b("), ...remedies());
  choice?.run();
}

function remedies() {
  const { executeCommand } = vscode.commands;
  if (!vscode.workspace.isTrusted) {
    return [{ title: t("Manage Trust"), run: () => executeCommand("workbench.trust.manage") }];
  }
  const always = [
    { title: t("Restart"), run: restart },
    { title: t("Show Output"), run: () => output.show() },
  ];
  const settings = { title: t("Settings"), run: () => executeCommand("workbench.action.openSettings", "copygate") };
  return server?.failure ? [settings, ...always] : always;
}
