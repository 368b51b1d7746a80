// Runs jobs on fresh MicroPythons. Each line of input is a JSON request, and gets a line of JSON back.
import { createInterface } from "node:readline";

// The one argument is the package of the MicroPython to run.
const { loadMicroPython } = await import(`${process.argv[2]}/micropython.mjs`);

// The port's only clock is Date.now. This makes `time.ticks_ms` count tenths of a microsecond.
Date.now = () => Math.floor(performance.now() * 1e4);

let drive = {};

async function run({ module, job, stack, heap, program }) {
  const lines = [];
  const keep = (line) => lines.push(line);
  const python = await loadMicroPython({ pystack: stack / 4, heapsize: heap, stdout: keep, stderr: keep });
  for (const [path, content] of Object.entries(drive)) {
    python.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    python.FS.writeFile(`/${path}`, Buffer.from(content, "base64"));
  }
  python.FS.writeFile("/job.json", JSON.stringify(job));
  try {
    python.runPython(`import sys; sys.path[:] = ["/flipkeep/lib", "/", "/lib"]; import bench.board.${module} as task`);
    python.runPython("steps = task.main()\ndef step():\n for _ in steps:\n  return True");
    // This port collects garbage only between two calls from JavaScript, so a task yields to let it.
    const step = python.globals.get("step");
    while (step());
    if (program) python.runPython(program);
    return { lines, error: "" };
  } catch (error) {
    return { lines, error: String(error.message) };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  drive = request.drive ?? drive;
  console.log(JSON.stringify(await run(request)));
}
