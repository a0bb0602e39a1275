import type { Sharp } from 'sharp';
import { invalidField, notFound } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';

const formats = ['jpeg', 'png', 'webp', 'gif', 'heif'];
const mostPixels = 60_000_000;

type ImageOptions = {
  /** The longest side, in pixels. */
  size: number;
  /** A private image is served only by an operation that calls `readFile`. */
  isPrivate?: true;
};

/** Checks an upload by its content, turns it upright, strips its metadata and shrinks it. Returns its id. */
export async function storeImage(
  scope: Scope,
  file: Blob,
  { size, isPrivate }: ImageOptions,
): Promise<string> {
  const image = await openImage(Buffer.from(await file.arrayBuffer()));
  const facts = await image.metadata().catch(() => undefined);
  if (!facts || !formats.includes(facts.format)) throw invalidField('file', 'imageType');
  if (facts.width * facts.height > mostPixels)
    throw invalidField('file', 'imagePixels', { maximum: mostPixels / 1e6 });
  return insertImage(
    scope,
    image.autoOrient().resize(size, size, { fit: 'inside', withoutEnlargement: true }),
    !isPrivate,
  );
}

/** A copy turned a quarter clockwise, under a new id. Point the record at it, then delete the old one. */
export async function rotateImage(scope: Scope, id: string): Promise<string> {
  const { content, isPublic } = await scope.db
    .selectFrom('files')
    .select(['content', 'isPublic'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  return insertImage(scope, (await openImage(content)).rotate(90), isPublic);
}

export async function deleteFile(scope: Scope, id: string | null): Promise<void> {
  if (id) await scope.db.deleteFrom('files').where('id', '=', id).execute();
}

async function openImage(content: Buffer): Promise<Sharp> {
  if (content.length === 0) throw invalidField('file', 'imageType');
  // Loaded on first use: most starts never need it.
  const { default: sharp } = await import('sharp');
  // The caller checks the size from the header, before any pixel is decoded.
  return sharp(content, { limitInputPixels: false, failOn: 'error' });
}

async function insertImage(scope: Scope, image: Sharp, isPublic: boolean): Promise<string> {
  const content = await image
    .webp({ quality: 88 })
    .toBuffer()
    .catch(() => {
      throw invalidField('file', 'imageType');
    });
  const { id } = await scope.db
    .insertInto('files')
    .values({ content, contentType: 'image/webp', isPublic, createdAt: scope.now.toISOString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** For an operation to return, once it has checked that the caller may see it. */
export async function readFile(scope: Scope, id: string): Promise<File> {
  const { content, contentType } = await scope.db
    .selectFrom('files')
    .select(['content', 'contentType'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  return new File([new Uint8Array(content)], id, { type: contentType });
}
