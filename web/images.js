// The browser's decoder and 2D canvas, behind `game/platform/web/images.py`.

/** @typedef {HTMLCanvasElement | HTMLImageElement} Source */

const OUTLINE_COPIES = 16;

export class Images {
  /** @type {Map<string, HTMLImageElement>} A loaded image stays compressed until it is drawn. */
  #pictures = new Map();
  #measuring = this.surface(1, 1);

  /** @param {string} name @param {Blob} file */
  async addPicture(name, file) {
    const image = new Image();
    await new Promise((onload, onerror) =>
      Object.assign(image, { onload, onerror, src: URL.createObjectURL(file) }),
    );
    this.#pictures.set(name, image);
  }

  /** @param {string} name @param {Blob} file */
  async addFont(name, file) {
    document.fonts.add(await new FontFace(familyOf(name), await file.arrayBuffer()).load());
  }

  /** @param {string} name */
  picture(name) {
    return this.#pictures.get(name);
  }

  /** In the processor's memory: such small pictures are quicker to make there. @param {number} width @param {number} height */
  surface(width, height) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    return /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { willReadFrequently: true })
    );
  }

  /**
   * A new picture, with the source scaled into a box on it.
   * @param {Source} source @param {number} width @param {number} height
   * @param {ImageSmoothingQuality} quality @param {[number, number, number, number]} box
   */
  drawn(source, width, height, quality, ...box) {
    const surface = this.surface(width, height);
    surface.imageSmoothingQuality = quality;
    surface.drawImage(source, ...box);
    return surface.canvas;
  }

  /** @param {Source} source @param {PyBytes} palette The red, green and blue for each brightness. */
  recoloured(source, palette) {
    const colours = palette.toJs();
    const surface = this.surface(source.width, source.height);
    surface.drawImage(source, 0, 0);
    const pixels = surface.getImageData(0, 0, source.width, source.height);
    const { data } = pixels;
    for (let at = 0; at < data.length; at += 4) {
      const entry = 3 * ((77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2]) >> 8);
      data[at] = colours[entry];
      data[at + 1] = colours[entry + 1];
      data[at + 2] = colours[entry + 2];
    }
    surface.putImageData(pixels, 0, 0);
    return surface.canvas;
  }

  /** Safari's canvas cannot blur, so the shape is grown by drawing it all round. @param {Source} source @param {number} spread */
  silhouette(source, spread) {
    const surface = this.surface(source.width, source.height);
    surface.drawImage(source, 0, 0);
    for (let copy = 0; spread && copy < OUTLINE_COPIES; copy++) {
      const angle = (2 * Math.PI * copy) / OUTLINE_COPIES;
      surface.drawImage(
        source,
        Math.round(spread * Math.cos(angle)),
        Math.round(spread * Math.sin(angle)),
      );
    }
    Object.assign(surface, { globalCompositeOperation: "source-in", fillStyle: "white" });
    surface.fillRect(0, 0, source.width, source.height);
    return surface.canvas;
  }

  /** @param {Source} source */
  pngAddress(source) {
    const { width, height } = source;
    return this.drawn(source, width, height, "low", 0, 0, width, height).toDataURL("image/png");
  }

  /** @param {string} font @param {string} text @param {number} size */
  widthOf(font, text, size) {
    this.#measuring.font = `${size}px ${familyOf(font)}`;
    return this.#measuring.measureText(text).width;
  }

  /**
   * With the middle of a numeral at the middle of the picture.
   * @param {string} font @param {string} text @param {number} size @param {number} width @param {number} height
   * @param {string} colour @param {string} outline @param {number} outlineWidth
   */
  lettering(font, text, size, width, height, colour, outline, outlineWidth) {
    const surface = this.surface(width, height);
    surface.font = `${size}px ${familyOf(font)}`;
    const numeral = surface.measureText("8");
    const baseline = Math.round(
      (height + numeral.actualBoundingBoxAscent - numeral.actualBoundingBoxDescent) / 2,
    );
    if (outlineWidth) {
      Object.assign(surface, {
        strokeStyle: outline,
        lineWidth: 2 * outlineWidth,
        lineJoin: "round",
      });
      surface.strokeText(text, outlineWidth + 2, baseline);
    }
    surface.fillStyle = colour;
    surface.fillText(text, outlineWidth + 2, baseline);
    return surface.canvas;
  }
}

/** @param {string} name */
function familyOf(name) {
  return name.replace(/\W/g, "_");
}
