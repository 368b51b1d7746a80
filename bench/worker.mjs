// Runs jobs on fresh MicroPythons. Each line of input is a JSON request, and gets a line of JSON back.
import { createInterface } from "node:readline";
import { withCounter } from "./counting.mjs";

// The one argument is the package of the MicroPython to run.
const { loadMicroPython } = await import(`${process.argv[2]}/micropython.mjs`);
const PAINT = 0xa5a5a5a5;
const LOOP = 150_000; // calls between two reads of a file, which only a loop makes
let drive, compiled, instance;

WebAssembly.instantiate = async (bytes, imports) => {
  compiled ??= new WebAssembly.Module(withCounter(bytes));
  instance = new WebAssembly.Instance(compiled, imports);
  // Each exception handler in the C code goes through this table, whose own look-up is slow.
  const table = instance.exports.__indirect_function_table;
  const functions = Array.from({ length: table.length }, (_, index) => table.get(index));
  table.get = (index) => functions[index];
  return { instance };
};

// Paints the empty Python stack, whose start, end and top lie side by side. Returns a way to ask its depth.
function watchStack(size) {
  const memory = () => new Uint32Array(instance.exports.memory.buffer);
  const words = memory().subarray(0, 1 << 18);
  const at = words.findIndex((word, i) => word && words[i + 1] === word + size && words[i + 2] === word);
  const [start, end] = [words[at] / 4, words[at + 1] / 4];
  if (at < 0) return () => 0; // MicroPython 1.23 was built without one
  memory().fill(PAINT, start, end);
  return () => 4 * (memory().subarray(start, end).findLastIndex((word) => word !== PAINT) + 1);
}

// Gives Python the module `host`, which notes the work between each `begin` and `end`.
function countWork(python) {
  const frames = [];
  let work = {};
  const add = (name, count = 1) => void (work[name] = (work[name] ?? 0) + count);
  const { calls } = instance.exports;
  let lastRead = 0;
  const read = python.FS.read;
  python.FS.read = (...all) => {
    if (calls.value - lastRead > LOOP) add("calls_in_loops", calls.value - lastRead);
    lastRead = calls.value;
    return read(...all);
  };
  const open = python.FS.open;
  python.FS.open = (path, ...rest) => {
    const stream = open(path, ...rest);
    if (path.endsWith(".mpy")) add("imports"), add("imported_bytes", stream.node.usedBytes);
    else add("opens");
    return stream;
  };
  python.registerJsModule("host", {
    begin: () => void ((work = {}), (calls.value = lastRead = 0)),
    collect: () => add("collections"),
    end: () => void frames.push({ ...work, calls: calls.value }),
  });
  return frames;
}

async function run({ module, job: { save, ...job }, stack, heap }) {
  const lines = [];
  const keep = (line) => lines.push(line);
  const python = await loadMicroPython({ pystack: stack / 4, heapsize: heap, stdout: keep, stderr: keep });
  const files = [...drive, ["job.json", JSON.stringify(job)], [job.save_path, Buffer.from(save, "base64")]];
  for (const [path, content] of files) {
    python.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    python.FS.writeFile(`/${path}`, content);
  }
  const work = countWork(python);
  let depth = () => 0;
  let error = "";
  try {
    python.runPython(`import sys; sys.path[:] = ["/flipkeep/lib", "/", "/lib"]; import bench.board.${module} as task`);
    // This port collects garbage only between two calls from JavaScript, so a task yields to let it.
    python.runPython("steps = task.main()\ndef step():\n for _ in steps:\n  return True");
    const step = python.globals.get("step");
    while (step());
    if (module === "played") {
      depth = watchStack(stack);
      const program = python.FS.readFile("/code.py", { encoding: "utf8" });
      python.runPython(`try:\n${program.replace(/^/gm, " ")}\nfinally:\n task.unlock()`);
    }
  } catch (raised) {
    error = String(raised.message);
  }
  return { lines, error, work, stack: depth() };
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  if (request.drive) drive = Object.entries(request.drive).map(([path, text]) => [path, Buffer.from(text, "base64")]);
  console.log(JSON.stringify(await run(request)));
}
