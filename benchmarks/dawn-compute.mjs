// Usage: node dawn-compute.mjs DAWN_MJS SHADER X,Y,Z BYTES. Prints llvmpipe's median time for one dispatch.
// Every buffer of group 0 starts as the numbers that Computing.java uses.
import { readFileSync } from 'node:fs';

const [dawnModule, file, workgroups, bytes] = process.argv.slice(2);
const { openDevice, median } = await import(dawnModule);
const device = await openDevice('llvmpipe');
const code = readFileSync(file, 'utf8');
const numbers = Float32Array.from({ length: bytes / 4 }, (_, i) => (i % 97) / 97);
const entries = [...code.matchAll(/@binding\((\d+)\)/g)].map(([, binding]) => {
  const buffer = device.createBuffer({ size: numbers.byteLength, usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST });
  device.queue.writeBuffer(buffer, 0, numbers);
  return { binding: Number(binding), resource: { buffer } };
});
device.pushErrorScope('validation');
const pipeline = device.createComputePipeline({ layout: 'auto', compute: { module: device.createShaderModule({ code }) } });
const bindings = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
const sleeper = new Int32Array(new SharedArrayBuffer(4));

const times = [];
for (let run = 0; run < 21; run++) {
  const start = performance.now();
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, bindings);
  pass.dispatchWorkgroups(...workgroups.split(',').map(Number));
  pass.end();
  device.queue.submit([encoder.finish()]);
  let finished = false;
  device.queue.onSubmittedWorkDone().then(() => (finished = true));
  // Dawn polls from the event loop; sleeping between polls leaves the cores to the driver.
  while (!finished) {
    Atomics.wait(sleeper, 0, 0, 0.3);
    await new Promise(setImmediate);
  }
  times.push(performance.now() - start);
}
const error = await device.popErrorScope();
if (error) throw new Error(error.message);
console.log(JSON.stringify({ medianMs: median(times) }));
process.exit(0);
