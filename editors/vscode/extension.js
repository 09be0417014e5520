// Starts `leakcheck server`. Everything that the user sees comes from the server.

const fs = require("node:fs");
const path = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;
let restarts = Promise.resolve();

function findExecutable(python) {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const configured = vscode.workspace.getConfiguration("leakcheck").get("path");
  if (configured) {
    // The server starts in the workspace folder, so a relative path needs no resolving.
    return configured;
  }
  const interpreter = python?.environments.getActiveEnvironmentPath(folder).path;
  if (interpreter) {
    const beside = ["leakcheck", "leakcheck.exe", "Scripts/leakcheck.exe"];
    const found = beside.map((name) => path.join(path.dirname(interpreter), name)).find(fs.existsSync);
    if (found) {
      return found;
    }
  }
  return "leakcheck";
}

async function start(python, outputChannel) {
  const command = findExecutable(python);
  const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "python" }));
  client = new LanguageClient(
    "leakcheck",
    "leakcheck",
    { command, args: ["server"] },
    { documentSelector, outputChannel },
  );
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(
      `Could not start "${command} server". Install leakcheck in the selected Python ` +
        "environment, or set leakcheck.path.",
    );
  }
}

async function deactivate() {
  if (client?.isRunning()) {
    await client.stop();
  }
}

async function activate(context) {
  const python = await vscode.extensions.getExtension("ms-python.python")?.activate();
  const outputChannel = vscode.window.createOutputChannel("leakcheck");
  // One after another, so that two quick changes of settings cannot leave two servers running.
  const restart = () => (restarts = restarts.then(deactivate).finally(() => start(python, outputChannel)).catch(() => {}));

  context.subscriptions.push(
    outputChannel,
    vscode.commands.registerCommand("leakcheck.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("leakcheck.path")) {
        restart();
      }
    }),
  );
  if (python) {
    context.subscriptions.push(python.environments.onDidChangeActiveEnvironmentPath(restart));
  }
  await restart();
}

module.exports = { activate, deactivate };
