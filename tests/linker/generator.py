"""Writes random programs from very few names, so that every kind of name hides every other."""

import random

NAMES = ("a", "b", "size", "step", "abs", "count", "pack")
MODULES = ("one", "two", "kit/three", "four", "five", "start")


class Generator:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.offered = {}  # by module: what each global is

    def program(self):
        texts = {name: self.module(name) for name in MODULES}
        return texts.pop("start") + "".join(f"-- {name}\n{text}" for name, text in texts.items())

    def module(self, name):
        scope, lines = {}, ["from micropython import const"]
        # A name has one kind in a module, so a function finds what it expects whenever it runs.
        for each in self.chance.sample(NAMES, len(NAMES)):
            make = self.chance.choice([self.imported] * 3 + [self.data, self.function, self.klass])
            lines += make(each, scope) if self.offered or make != self.imported else self.data(each, scope)
            if self.chance.random() < 0.12:
                lines.append(f"print({name!r}, {self.number(scope)})")
        if name == "start":
            lines.append("def main():")
            for _ in range(6):
                inner = dict(scope)
                lines.append("    def part():")
                lines += [f"        {line}" for line in self.body(inner, [])]
                lines.append("    print(part(), part())")
        self.offered[name.replace("/", ".")] = scope
        return "\n".join(lines) + "\n"

    def imported(self, name, scope):
        module = self.chance.choice(list(self.offered))
        if self.chance.random() < 0.3:
            scope[name] = "module " + module
            package, _, child = f"engine.{module}".rpartition(".")
            return [
                self.chance.choice(
                    [f"import engine.{module} as {name}", f"from {package} import {child} as {name}"]
                )
            ]
        original = self.chance.choice(NAMES)
        scope[name] = self.offered[module][original].replace("variable", "number")
        return [f"from engine.{module} import {original} as {name}"]

    def data(self, name, scope):
        value, literal = self.number(scope), self.chance.randint(-9, 9)
        scope[name], source = self.chance.choice(
            [
                ("number", f"const({literal} * 2)"),
                ("number", value),
                ("variable", str(literal)),
                ("list", f"[{value}]"),
                ("tuple", f"({literal}, 1)"),
                ("tuple", "b'Words'"),
            ]
        )
        return [f"{name} = {source}"]

    def function(self, name, scope):
        argument = self.chance.choice(NAMES)
        head = f"def {name}({argument}={self.number(scope)}):"
        body = self.body({**scope, argument: "number"}, [argument])
        scope[name] = "function " + argument
        return [head, *(f"    {line}" for line in body)]

    def klass(self, name, scope):
        bases = [each for each, kind in scope.items() if kind.startswith("class")]
        base = self.chance.choice(bases) if bases else ""
        method, field = self.chance.choice(NAMES), "_" + self.chance.choice(NAMES)
        lines = [f"class {name}({base}):", "    def __init__(self):"]
        lines += ["        super().__init__()", f"        self.{field} = {self.number(scope)}"]
        inherited = f"super().{scope[base].split()[1]}()" if base else "1"
        lines += [f"    def {method}(self):", f"        self.{field} += 1"]
        lines += [f"        return self.{field} + {inherited} + {self.number(scope)}"]
        scope[name] = "class " + method
        return lines

    def body(self, scope, taken):
        """The variables are chosen first, since one hides a global in all of the function."""
        names = self.chance.sample([name for name in NAMES if name not in taken], 2)
        changed = [name for name, kind in scope.items() if kind == "variable" and name not in names][:1]
        for name in names:
            scope.pop(name, None)
        lines = [f"global {name}" for name in changed] + [f"{name} += 1" for name in changed]
        for name in names:
            makers = [self.function] * (len(taken) == 0) + [self.imported] * 2 * bool(self.offered)
            if make := self.chance.choice([*makers, None]):
                lines += make(name, scope)
            else:
                lines.append(f"{name} = {self.number(scope)}")
                scope[name] = "number"
        lines += [f"{name}.append(1)" for name, kind in scope.items() if kind == "list"][:1]
        return [*lines, f"return {self.number(scope)} + {self.number(scope)}"]

    def number(self, scope, depth=2):
        roll = self.chance.random()
        if not scope or roll < 0.1:
            return str(self.chance.randint(0, 9))
        name = self.chance.choice(list(scope))
        if depth and roll < 0.3:
            inner = self.number({**scope, name: "number"}, depth - 1)
            forms = [f"(lambda {name}: {inner})(3)", f"sum([{inner} for {name} in (1, 2)])"]
            return f"({self.chance.choice(forms)} * 3 - {self.number(scope, depth - 1)}) % 101"
        return self.read(name, scope[name])

    def read(self, name, kind):
        kind, _, detail = kind.partition(" ")
        if kind == "module":
            member = self.chance.choice(NAMES)
            owner = self.chance.choice([name] * 5 + [f"[{name}][0]"])
            return self.read(f"{owner}.{member}", self.offered[detail][member])
        if kind == "function":
            return self.chance.choice([f"{name}()", f"{name}(2)", f"{name}(4)", f"{name}({detail}=5)"])
        forms = {"class": f"{name}().{detail}()", "list": f"len({name})", "tuple": f"{name}[0]"}
        return forms.get(kind, name)
