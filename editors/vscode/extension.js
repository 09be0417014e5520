// Starts `leakcheck server`. Everything that the user sees comes from the server.

const { execFile } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { promisify } = require("node:util");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;
let restarts = Promise.resolve();

function findExecutable(python, folder) {
  const configured = vscode.workspace.getConfiguration("leakcheck").get("path");
  const interpreter = python?.environments.getActiveEnvironmentPath(folder).path;
  const beside = (interpreter ? ["leakcheck", "leakcheck.exe", "Scripts/leakcheck.exe"] : [])
    .map((name) => path.join(path.dirname(interpreter), name))
    .find(fs.existsSync);
  return configured || beside || "leakcheck";
}

async function start(python, outputChannel) {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const command = findExecutable(python, folder);
  const options = { cwd: folder?.fsPath };
  try {
    // The client's own message for a missing program names neither it nor the remedy.
    await promisify(execFile)(command, ["--version"], options);
  } catch (error) {
    outputChannel.appendLine(error.message);
    vscode.window.showErrorMessage(
      `Cannot run "${command}". Install leakcheck in the selected Python environment, ` +
        "or set leakcheck.path.",
    );
    return;
  }
  const schemes = ["file", "untitled", "vscode-notebook-cell"];
  const documentSelector = schemes.map((scheme) => ({ scheme, language: "python" }));
  documentSelector.push({ scheme: "file", pattern: "**/*.qmd" });
  const server = { command, args: ["server"], options };
  client = new LanguageClient("leakcheck", server, { documentSelector, outputChannel });
  await client.start();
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
  const log = (error) => outputChannel.appendLine(String(error));
  const restart = () => {
    const stopped = restarts.then(deactivate).catch(log);
    return (restarts = stopped.then(() => start(python, outputChannel)).catch(log));
  };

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
