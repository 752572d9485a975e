import * as vscode from "vscode";
import type { Selection } from "../protocol";

export const SHADER_LANGUAGES = ["wgsl", "sksl"];
export const HOST_LANGUAGES = [
  "javascript",
  "javascriptreact",
  "typescript",
  "typescriptreact",
  "kotlin",
  "java",
  "csharp",
  "rust",
];

/** Every way of marking a shader in host code has one of these. The server makes the real decision. */
const SIGN_OF_A_SHADER = /w[ge]sl|sksl|agsl|Runtime(Effect|Shader|ColorFilter|Xfermode)|createShaderModule/i;

export function isShader(document: vscode.TextDocument): boolean {
  return SHADER_LANGUAGES.includes(document.languageId);
}

export function mayHoldShader(document: vscode.TextDocument): boolean {
  return (
    isShader(document) ||
    (HOST_LANGUAGES.includes(document.languageId) && SIGN_OF_A_SHADER.test(document.getText()))
  );
}

export function isConfiguration(document: vscode.TextDocument): boolean {
  return document.uri.path.endsWith("/shaderlens.json");
}

export function rangeOf({ start, end }: Selection): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

export function pointOf({ line, character }: vscode.Position) {
  return { line, character };
}

export function isIn(place: Selection, document: vscode.TextDocument): boolean {
  return vscode.Uri.parse(place.uri).toString() === document.uri.toString();
}

export function fileName(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf("/") + 1);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
