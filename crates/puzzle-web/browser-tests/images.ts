// Screenshots of another game, drawn by the browser.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import type { Toy } from "./person.js";

export type Upload = { name: string; mimeType: string; buffer: Buffer };

export async function finishedPicture(): Promise<Upload> {
  const buffer = await readFile(new URL("../../../assets/pictures/balloons.jpg", import.meta.url));
  return { name: "picture.jpg", mimeType: "image/jpeg", buffer };
}

/** A phone's screen with the toy's numbers on it, or its pieces of a picture, or nothing. */
export async function screenshot(page: Page, toy?: Toy, picture?: Upload): Promise<Upload> {
  const drawing = {
    tiles: toy?.tiles ?? [],
    width: toy?.width ?? 1,
    picture: picture?.buffer.toString("base64"),
  };
  const url = await page.evaluate(async ({ tiles, width, picture }) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 720, height: 1000 });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    const image = new Image();
    if (picture) await Object.assign(image, { src: `data:image/jpeg;base64,${picture}` }).decode();
    const side = 600 / width;
    Object.assign(pen, {
      fillStyle: "#27364b",
      font: "64px sans-serif",
      textAlign: "center",
      textBaseline: "middle",
    });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    for (const [cell, tile] of tiles.entries()) {
      const [x, y] = [60 + (cell % width) * side, 200 + Math.floor(cell / width) * side];
      if (tile && picture) {
        const [across, down] = [image.width / width, image.height / width];
        const [left, top] = [((tile - 1) % width) * across, Math.floor((tile - 1) / width) * down];
        pen.drawImage(image, left, top, across, down, x + 1, y + 1, side - 2, side - 2);
      } else if (tile) {
        pen.fillStyle = "#f0c987";
        pen.fillRect(x + 4, y + 4, side - 8, side - 8);
        pen.fillStyle = "#3a2a12";
        pen.fillText(String(tile), x + side / 2, y + side / 2);
      }
    }
    return canvas.toDataURL();
  }, drawing);
  return { name: "screenshot.png", mimeType: "image/png", buffer: Buffer.from(url.split(",")[1], "base64") };
}

export const choose = (page: Page, label: string, file: Upload) => page.getByLabel(label).setInputFiles(file);

export function hand(page: Page, how: "paste" | "drop", what: Upload | string): Promise<void> {
  const given = typeof what === "string" ? { text: what } : { bytes: [...what.buffer] };
  return page.evaluate(
    ({ how, text, bytes }: { how: string; text?: string; bytes?: number[] }) => {
      const data = new DataTransfer();
      if (text) data.setData("text/plain", text);
      if (bytes) data.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(
        how === "paste" ? new ClipboardEvent(how, options) : new DragEvent(how, options),
      );
    },
    { how, ...given },
  );
}
