// Runs trials on Dawn with llvmpipe: `node dawn.mjs PATH/TO/reference/dawn.mjs RESULTS.json < trials.json`.
// A trial's result is its outputs in base64: the colour targets of a draw, or the buffer of a dispatch.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const dawn = await import(pathToFileURL(process.argv[2]));
const device = await dawn.openDevice('llvmpipe');
const SIDE = 32;
const BYTES = SIDE * SIDE * 16;

function textureView({ dimension, format, bytesPerTexel, levels }) {
  const size = ({ width, height, slices }) => [width, height, slices];
  const texture = device.createTexture({
    dimension: ['1d', '3d'].includes(dimension) ? dimension : '2d',
    size: size(levels[0]),
    format,
    mipLevelCount: levels.length,
    usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
  });
  levels.forEach((level, mipLevel) => {
    const layout = { bytesPerRow: level.width * bytesPerTexel, rowsPerImage: level.height };
    device.queue.writeTexture({ texture, mipLevel }, Buffer.from(level.data, 'base64'), layout, size(level));
  });
  return texture.createView({ dimension });
}

function bind(pass, pipeline, resources) {
  pass.setPipeline(pipeline);
  if (resources.length > 0) {
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  }
}

const readable = () => device.createBuffer({ size: BYTES, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });

function draw(encoder, module, { vertices, targets, texture, sampler }) {
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  const attachment = (format) => device.createTexture({ size: [SIDE, SIDE], format, usage });
  const colors = Array.from({ length: targets }, () => attachment('rgba32float'));
  const pipeline = device.createRenderPipeline({
    layout: 'auto',
    vertex: { module },
    fragment: { module, targets: colors.map(({ format }) => ({ format })) },
    depthStencil: { format: 'depth32float', depthWriteEnabled: true, depthCompare: 'less-equal' },
  });
  const pass = encoder.beginRenderPass({
    colorAttachments: colors.map((color) => ({ view: color.createView(), loadOp: 'clear', storeOp: 'store' })),
    depthStencilAttachment: {
      view: attachment('depth32float').createView(), depthClearValue: 1, depthLoadOp: 'clear', depthStoreOp: 'discard',
    },
  });
  bind(pass, pipeline, [texture && textureView(texture), sampler && device.createSampler(sampler)].filter(Boolean));
  pass.draw(vertices);
  pass.end();
  return colors.map((color) => {
    const buffer = readable();
    encoder.copyTextureToBuffer({ texture: color }, { buffer, bytesPerRow: SIDE * 16 }, [SIDE, SIDE]);
    return buffer;
  });
}

function dispatch(encoder, module) {
  const storage = device.createBuffer({ size: BYTES, usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC });
  const pass = encoder.beginComputePass();
  bind(pass, device.createComputePipeline({ layout: 'auto', compute: { module } }), [{ buffer: storage }]);
  pass.dispatchWorkgroups(1);
  pass.end();
  const buffer = readable();
  encoder.copyBufferToBuffer(storage, 0, buffer, 0, BYTES);
  return [buffer];
}

const results = [];
for (const trial of JSON.parse(readFileSync(0, 'utf8'))) {
  device.pushErrorScope('validation');
  const encoder = device.createCommandEncoder();
  const buffers = (trial.vertices > 0 ? draw : dispatch)(encoder, device.createShaderModule({ code: trial.source }), trial);
  device.queue.submit([encoder.finish()]);
  const error = await device.popErrorScope();
  if (error) throw new Error(`${trial.name}: ${error.message}`);
  await Promise.all(buffers.map((buffer) => buffer.mapAsync(GPUMapMode.READ)));
  results.push(buffers.map((buffer) => Buffer.from(buffer.getMappedRange()).toString('base64')));
}
writeFileSync(process.argv[3], JSON.stringify(results));
process.exit(0);
