// Whether copygate is of any concern here. It is asked only when there is no server to know better.
const { existsSync } = require("node:fs");
const { dirname, join } = require("node:path");
const vscode = require("vscode");

const RULES_NAMES = ["copygate.yaml", "pravidla.yaml"];

/** It looks only upwards, since a search of the whole workspace may take too long. */
function isNearRules(document) {
  if (document.uri.scheme === "file") return hasRulesAbove(dirname(document.uri.fsPath));
  return (vscode.workspace.workspaceFolders ?? []).some(({ uri }) => hasRulesAbove(uri.fsPath));
}

function hasRulesAbove(folder) {
  if (RULES_NAMES.some((name) => existsSync(join(folder, name)))) return true;
  const isTop = existsSync(join(folder, ".git")) || dirname(folder) === folder;
  return !isTop && hasRulesAbove(dirname(folder));
}

module.exports = { isNearRules };
