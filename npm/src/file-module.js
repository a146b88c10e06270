// Takes the place of the page's file of this name, beneath the writers that the two share.

import create from "built:files.js";
import wasm from "built:files.wasm";
import { sender } from "../../web/js/shell/module.js";
import { bytesOf, startModule } from "./embedded.js";

/** @type {Promise<any> | undefined} */
let loading;
const module = () => (loading ??= startModule(create, wasm));

export const fileModule = async () => sender(await module(), "files");

export const mazeModule = async () => sender(await module(), "maze");

export const puzzleModule = async () => sender(await module(), "puzzles");

export const printFont = async () => bytesOf((await import("built:font.ttf")).default);
