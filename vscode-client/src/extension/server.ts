import { existsSync } from "node:fs";
import * as vscode from "vscode";
import { type Executable, LanguageClient, RevealOutputChannelOn, State } from "vscode-languageclient/node";
import { HOST_LANGUAGES, messageOf, SHADER_LANGUAGES } from "./documents";
import { java25In, javaHomes } from "./java";

/** In host code, these would compete with those of the file's own language. */
const WHOLE_FILE_FEATURES = [
  "textDocument/formatting",
  "textDocument/rangeFormatting",
  "textDocument/documentSymbol",
  "textDocument/foldingRange",
  "textDocument/selectionRange",
  "textDocument/semanticTokens",
];

type Lenses = Partial<Record<string, (...parameters: never[]) => unknown>>;

/** The language server's process, which starts when it is first needed. */
export class Server {
  private readonly output = vscode.window.createOutputChannel("Shaderlens", { log: true });
  private readonly status = vscode.languages.createLanguageStatusItem("shaderlens", SHADER_LANGUAGES);
  private readonly started = new vscode.EventEmitter<LanguageClient>();
  private starting?: Promise<LanguageClient | undefined>;

  /** Fires after each start, and so after a crash too. */
  readonly onStart = this.started.event;

  /** `lenses` takes the place of the server's own commands, which are for editors without panels. */
  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly lenses: Lenses,
  ) {
    this.status.name = "Shaderlens";
    this.status.command = { title: "Restart", command: "shaderlens.restart" };
    context.subscriptions.push(this.output, this.status, this.started);
  }

  /** Gives nothing if the server cannot start. The user has then been told why. */
  client(): Promise<LanguageClient | undefined> {
    return (this.starting ??= this.start());
  }

  async configure(change: vscode.ConfigurationChangeEvent): Promise<void> {
    if (!this.starting || !change.affectsConfiguration("shaderlens")) return;
    if (["shaderlens.server", "shaderlens.java"].some((section) => change.affectsConfiguration(section)))
      await this.restart();
    else
      await (await this.starting)?.sendNotification("workspace/didChangeConfiguration", { settings: null });
  }

  async restart(): Promise<void> {
    await (this.starting = this.stop().then(() => this.start()));
  }

  async stop(): Promise<void> {
    const client = await this.starting;
    await client?.dispose().catch((error: unknown) => this.output.warn(messageOf(error)));
  }

  private async start(): Promise<LanguageClient | undefined> {
    const executable = this.executable();
    if (!executable) {
      this.showStatus(State.Stopped);
      void askForJava();
      return undefined;
    }
    const selector = (languages: string[]) =>
      languages.flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme })));
    const client = new LanguageClient("shaderlens", "Shaderlens", executable, {
      documentSelector: [
        ...selector([...SHADER_LANGUAGES, ...HOST_LANGUAGES]),
        { scheme: "file", pattern: "**/shaderlens.json" },
      ],
      outputChannel: this.output,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      middleware: {
        executeCommand: (command, parameters, next) =>
          (this.lenses[command] ?? (() => next(command, parameters) as unknown))(...(parameters as never[])),
      },
    });
    for (const method of WHOLE_FILE_FEATURES) {
      const feature = client.getFeature(method as "textDocument/formatting");
      const initialize = feature.initialize.bind(feature);
      feature.initialize = (capabilities) => initialize(capabilities, selector(SHADER_LANGUAGES));
    }
    client.onDidChangeState(({ newState }) => {
      this.showStatus(newState);
      if (newState === State.Running) this.started.fire(client);
    });
    // The client shows its own message if it fails.
    return client.start().then(
      () => client,
      () => undefined,
    );
  }

  private executable(): Executable | undefined {
    // The manifest restricts both settings, so an untrusted workspace's values never arrive here.
    const settings = vscode.workspace.getConfiguration("shaderlens");
    const launcher = settings.get<string>("server.path");
    if (launcher) return { command: launcher, args: ["lsp"] };
    const bundled = (name: string) => this.context.asAbsolutePath(`server/${name}`);
    const chosen = settings.get<string>("java.home");
    const java = chosen
      ? java25In(chosen)
      : (java25In(bundled("runtime")) ?? javaHomes().map(java25In).find(Boolean));
    // Java decodes file names by the locale, and without one it can open only ASCII names.
    const locale = [process.env.LC_ALL, process.env.LC_CTYPE, process.env.LANG].find(Boolean) ?? "C";
    const env = ["C", "POSIX"].includes(locale) ? { ...process.env, LC_ALL: "C.UTF-8" } : process.env;
    // The server makes this itself, on its first long run.
    const cache = existsSync(bundled("shaderlens.aot")) ? [`-XX:AOTCache=${bundled("shaderlens.aot")}`] : [];
    return java === undefined
      ? undefined
      : {
          command: java,
          args: [`@${bundled("jvm.options")}`, ...cache, "-jar", bundled("shaderlens.jar"), "lsp"],
          options: { env, cwd: this.context.extensionPath },
        };
  }

  private showStatus(state: State): void {
    this.status.busy = state === State.Starting;
    const stopped = state !== State.Running && !this.status.busy;
    this.status.text = stopped ? "Shaderlens has stopped" : "Shaderlens";
    this.status.severity = stopped
      ? vscode.LanguageStatusSeverity.Error
      : vscode.LanguageStatusSeverity.Information;
  }
}

async function askForJava(): Promise<void> {
  const [download, choose] = ["Get Java 25", "Open Settings"];
  const chosen = vscode.workspace.getConfiguration("shaderlens").get<string>("java.home");
  const answer = await vscode.window.showErrorMessage(
    chosen
      ? "Shaderlens found no Java 25 in the folder that shaderlens.java.home names. Change or clear that setting."
      : "Shaderlens found no Java 25. Install it, or set shaderlens.java.home to the one you have.",
    download,
    choose,
  );
  if (answer === download)
    await vscode.env.openExternal(vscode.Uri.parse("https://adoptium.net/temurin/releases/?version=25"));
  // In a remote window, a machine's settings are not among the user's.
  const settings = vscode.env.remoteName ? "openRemoteSettings" : "openSettings";
  if (answer === choose)
    await vscode.commands.executeCommand(`workbench.action.${settings}`, { query: "shaderlens.java.home" });
}
