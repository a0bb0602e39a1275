import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createSalon, refusal } from '#test/support/salon.ts';
import { deleteFile, rotateImage, storeImage } from './images.ts';

const canvas = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } });

test('a photo is turned upright, shrunk and stripped, and can be rotated and deleted', async () => {
  const salon = await createSalon();
  const url = await salon.listen();
  const served = async (id) =>
    sharp(Buffer.from(await (await fetch(`${url}/images/${id}`)).arrayBuffer())).metadata();
  const sideways = await canvas(800, 400)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'Someone' } })
    .jpeg()
    .toBuffer();

  const id = await salon.inScope((scope) => storeImage(scope, new Blob([sideways]), { size: 200 }));
  expect(await served(id)).toMatchObject({ format: 'webp', width: 100, height: 200 });
  expect(await served(id)).not.toHaveProperty('exif');
  expect(await served(await salon.inScope((scope) => rotateImage(scope, id)))).toMatchObject({
    width: 200,
    height: 100,
  });

  await salon.inScope((scope) => deleteFile(scope, id));
  const privateId = await salon.inScope((scope) =>
    storeImage(scope, new Blob([sideways]), { size: 200, isPrivate: true }),
  );
  for (const gone of [id, privateId, 'nonsense'])
    expect((await fetch(`${url}/images/${gone}`)).status).toBe(404);
});

test('what is not a whole, sane picture is refused, whatever it is called', async () => {
  const salon = await createSalon();
  const ruleFor = async (content) =>
    (
      await refusal(
        salon.inScope((scope) =>
          storeImage(scope, new Blob([content], { type: 'image/png' }), { size: 200 }),
        ),
      )
    ).fields.file.rule;
  const png = await canvas(300, 300).png().toBuffer();
  for (const content of [
    '',
    'plain text',
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    png.subarray(0, 120),
  ]) {
    expect(await ruleFor(content)).toBe('imageType');
  }
  expect(await ruleFor(await canvas(8000, 8000).png({ compressionLevel: 1 }).toBuffer())).toBe(
    'imagePixels',
  );
});
