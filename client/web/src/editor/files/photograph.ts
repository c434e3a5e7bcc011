// A picture made fit to be the ground: upright, of a sensible size, and without a camera's record of where it was taken.

// The largest canvas that an iPad will make is this square.
const LONGEST_SIDE = 4096;
const JPEG_QUALITY = 0.86;

// What shows through the clear parts of a picture.
const GRASS = "#7f8f4b";

const SERVED_FORMAT = /^(.PNG\r\n|\xff\xd8\xff|RIFF.{4}WEBP)/s;
const CAMERA_RECORD = /Exif\0\0|eXIf(II|MM)|EXIF.{4}(II|MM)|xmpmeta|Raw profile type/s;

const ENDINGS: Readonly<Record<string, string>> = { "image/png": "png", "image/jpeg": "jpg", "image/webp": "webp" };

/** The browser turns it as the camera's record says. */
async function decoded(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);

  try {
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
    return image;
  } catch {
    throw new Error("This browser cannot read the picture. Save it as a JPEG or a PNG, and try again.");
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Only its pixels are kept. */
export async function redrawn(file: Blob): Promise<Blob> {
  const image = await decoded(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));

  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));

  const pen = canvas.getContext("2d");
  if (pen) {
    pen.fillStyle = GRASS;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  }

  const picture = pen && (await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", JPEG_QUALITY)));
  if (!picture) throw new Error("This device has too little memory for the picture. Try a smaller one.");
  return picture;
}

/** For the picture beside a scenario's file, which must not lose a little each time that it is passed on. */
export async function untouchedIfClean(file: Blob): Promise<Blob> {
  const bytes = new TextDecoder("latin1").decode(await file.arrayBuffer());
  return SERVED_FORMAT.test(bytes) && !CAMERA_RECORD.test(bytes) ? file : redrawn(file);
}

/** "IMG 0042.HEIC" becomes "img-0042.jpg". */
export function pictureName(name: string, mediaType: string): string {
  const words = name
    .replace(/\.\w+$/, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["ground"];
  return `${words.join("-").slice(0, 30)}.${ENDINGS[mediaType] ?? "jpg"}`;
}
