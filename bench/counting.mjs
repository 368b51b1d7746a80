// Makes a WebAssembly module count the calls of its own functions, in an exported global named `calls`.
// Unlike a time, that count is the same in every run. The format: webassembly.github.io/spec/core/binary
const GLOBALS = 6, EXPORTS = 7, CODE = 10;

const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >>> 7)]);
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const sized = (bytes) => join(number(bytes.length), bytes);

class Reader {
  constructor(bytes) {
    this.rest = bytes;
  }
  take(count) {
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }
  number() {
    const [byte] = this.take(1);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }
}

function counted(body, counter) {
  const code = new Reader(body);
  for (let kinds = code.number(); kinds; kinds--) code.number(), code.take(1); // its local variables
  const addOne = [0x23, ...counter, 0x41, 1, 0x6a, 0x24, ...counter]; // global.get, i32.const, i32.add, global.set
  return sized(join(body.subarray(0, body.length - code.rest.length), addOne, code.rest));
}

export function withCounter(bytes) {
  const file = new Reader(bytes);
  const parts = [file.take(8)];
  let counter;
  while (file.rest.length) {
    const id = file.number();
    let content = file.take(file.number());
    const section = new Reader(content);
    const count = section.number();
    if (id === GLOBALS) {
      counter = number(count);
      content = join(number(count + 1), section.rest, [0x7f, 1, 0x41, 0, 0x0b]); // a mutable i32, from 0
    } else if (id === EXPORTS) {
      content = join(number(count + 1), section.rest, sized(Buffer.from("calls")), [3], counter);
    } else if (id === CODE) {
      const bodies = Array.from({ length: count }, () => counted(section.take(section.number()), counter));
      content = join(number(count), ...bodies);
    }
    parts.push([id], sized(content));
  }
  return join(...parts);
}
