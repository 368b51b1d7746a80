"""Decides which modules share a file.

An entry is a module at which a load can begin: one that is loaded by name, handled as an object, or imported
inside a function. Modules share a chunk when the same entries would be the first to load them.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable

from flipkeep.errors import Refusal
from flipkeep.linker import entries, symbols
from flipkeep.linker.chunks.copying import Copy, told_apart
from flipkeep.linker.constants import is_literal
from flipkeep.linker.effects import makes_a_constant
from flipkeep.linker.graphs import reach
from flipkeep.linker.pruning import Needed, Unit, imported_by_string, loaded_by
from flipkeep.linker.symbols import home

_LOOKS_INSIDE = (ast.Attribute, ast.BinOp, ast.Call, ast.Compare, ast.comprehension, ast.Subscript)
# In nodes of syntax, which compile to about two bytes each.
_COPIES = 1700  # the most that the copies of one chunk may add to the drive
_FILE = 1400  # these take about as long to load as the collection after one more file


class Layout:
    def __init__(self, needed: Needed, by_name: list[str], scenes: list[str]) -> None:
        self._needed = needed
        self._by_name = by_name
        self._scenes = scenes
        units = needed.units
        self._binders: dict[str, list[Unit]] = defaultdict(list)
        for unit in (unit for each in units.values() for unit in each):
            for symbol in unit.binds:
                self._binders[symbol].append(unit)
        #: The modules for which it matters when they load: they do something, or read what may change.
        self.acting = {
            module for module in units if any(unit.acts or self._reads_state(unit) for unit in units[module])
        }
        doers = (name for each in units.values() for unit in each if unit.acts for name in _globals_in(unit))
        self._run_while_loading = reach(doers, self._refers_to)
        self._imports = {
            module: [other for unit in units[module] if (other := loaded_by(unit.statement))]
            for module in units
        }
        self._uses: dict[str, set[str]] = {}
        self._later: dict[str, set[str]] = {module: set() for module in units}
        self._early: set[str] = set()  # entries that load while their importer is still loading
        for module in units:
            self._read(module)
        for later in self._later.values():
            later.intersection_update(units)
        if entries.START in units and entries.LOADER in units:
            self._plan_the_start()
        self._entries = {*needed.exposed, *(entry for later in self._later.values() for entry in later)}
        self._group()

    def settle(self) -> None:
        """Turn the groups into chunks."""
        units = self._needed.units
        if entries.START in units and entries.LOADER in units:
            while self._join_two_chunks():
                self._group()
        #: The modules of each chunk, by its name.
        self.chunks: dict[str, list[str]] = {}
        for members in (part for group in self._groups.values() for part in self._in_order(group)):
            self.chunks[self._name(members)] = members
        self.chunk_of = {module: name for name, members in self.chunks.items() for module in members}

    def scenes_with(self, chunk: str) -> frozenset[str]:
        """The scenes beside which a chunk can be in memory. "" stands for the time when none is."""
        return frozenset(scene for scene, modules in self._worlds.items() if self.chunks[chunk][0] in modules)

    def may_be_first_to_load(self, chunk: str, module: str) -> bool:
        return bool(self._signatures[self.chunks[chunk][0]] & self._signatures[module])

    def worth_copying(self) -> list[Copy]:
        """Small groups that several others use, and whose copies nothing could tell apart."""
        groups = list(self._groups.values())
        unique = told_apart(self._needed) | self._entries
        for profile in (name for name in self._by_name if name.startswith(entries.PROFILES)):
            unique |= self._uses[profile]  # a copy would keep the profile in memory
        small: set[str] = set()
        for members in groups:
            users = sum(other is not members and self._use(other, members) for other in groups)
            alike = all(map(self._is_inert, members))
            if alike and unique.isdisjoint(members) and self._size(members) * (users - 1) <= _COPIES:
                small.update(members)
        copies: dict[frozenset[str], Copy] = {}
        for signature in sorted(self._groups, key=len, reverse=True):
            members = self._groups[signature]
            if small.isdisjoint(members):
                wanted = reach(members, lambda module: self._uses[module] & small) & small
                names = {module: f"{module}_copy{len(copies)}" for module in sorted(wanted)}
                for wider in (each for each in copies if signature < each):  # which is there anyway
                    names |= {
                        module: name for module, name in copies[wider].names.items() if module in wanted
                    }
                copies[signature] = Copy(members, names)
        return [each for each in copies.values() if each.names]

    def _use(self, users: list[str], modules: Iterable[str]) -> bool:
        return any(not self._uses[user].isdisjoint(modules) for user in users)

    def acts_on_import(self, module: str) -> list[str]:
        return sorted(self._imported_with(module) & self.acting)

    def _imported_with(self, module: str) -> set[str]:
        return reach([module], lambda each: self._imports.get(each, ()))

    def _reads_state(self, unit: Unit) -> bool:
        """Whether it looks inside a list, a module or the like of another module's, as it is defined."""
        for part in unit.parts():
            defaults = getattr(part.statement, "args", None)
            nodes = symbols.walk(defaults) if defaults else part.nodes
            if any(isinstance(node, _LOOKS_INSIDE) for node in nodes):
                for symbol in (node.id for node in nodes if isinstance(node, ast.Name)):
                    theirs = home(symbol) != unit.module and home(symbol) in self._needed.units
                    if theirs and (
                        symbols.is_module(symbol) or any(map(_holds_state, self._binders[symbol]))
                    ):
                        return True
        return False

    def _in_order(self, group: list[str]) -> list[list[str]]:
        """Splits a group if loading it for one member would make another module act before its turn."""
        signature = self._signatures[group[0]]
        first = {module for module, its in self._signatures.items() if its & signature}
        acts = {module: frozenset(first.intersection(self.acts_on_import(module))) for module in group}
        doors = self._entries.union(*(self._uses[module] for module in first.difference(group)))
        every = frozenset().union(*acts.values())
        if all(acts[module] == every for module in doors.intersection(group)):
            return [group]
        parts = defaultdict(list)
        for module in group:
            parts[acts[module]].append(module)
        return list(parts.values())

    def _read(self, module: str) -> None:
        uses = set(self.acts_on_import(module))
        for unit in self._needed.units[module]:
            later = self._later[self._caller(unit)]
            for part in unit.parts():
                for node in part.nodes:
                    if isinstance(node, ast.Name):
                        uses.add(home(node.id))
                    elif target := imported_by_string(node):
                        later.add(target)
                        self._early.add(target)
                    elif isinstance(node, ast.Import | ast.ImportFrom):
                        target = getattr(node, "module", node.names[0].name)
                        if not loaded_by(node) or self.acts_on_import(target):
                            later.add(target)
                            if self._is_early(unit):
                                self._early.add(target)
        if module in (entries.START, entries.LOADER):
            # What these import outlives every scene, and so must its data, whoever uses that.
            imported = self._imported_with(module)
            uses |= {other for other in imported if any(map(_holds_state, self._needed.units[other]))}
        self._uses[module] = uses & self._needed.units.keys()

    def _plan_the_start(self) -> None:
        """What every game uses loads once, with the loader. It adds nothing to the heap's peak, in a game."""
        uses, later = self._uses, self._later
        after_loader = later[entries.START] - {entries.LOADER, entries.CRASH}
        later[entries.START] -= after_loader
        later[entries.LOADER] |= after_loader
        resident = reach([entries.LOADER], uses.__getitem__)
        games = [scene for scene in self._scenes if scene != entries.TITLE and scene.endswith(".scene")]
        common = reach(games, uses.__getitem__)
        for game in games:
            common &= self._loaded_sometime_by([game])
        for module in common:
            brought = reach([module], uses.__getitem__) - resident
            if all(self._is_inert(each) and not each.startswith(entries.GAMES + ".") for each in brought):
                uses[entries.LOADER].add(module)

    def _join_two_chunks(self) -> bool:
        """One joins another that always loads with it, if that saves more time than it wastes.

        Some scenes then carry it unused, but none of those may be the one that needs the most heap.
        """
        resident = reach([entries.LOADER], self._uses.__getitem__)
        weight = {entry: self._size(self._loaded_sometime_by([entry])) for entry in self._entries}
        for signature, members in self._groups.items():
            if self.acting.intersection(members) or self._entries.intersection(members):
                continue
            for wider in sorted((each for each in self._groups if signature < each), key=len):
                host = self._groups[wider]
                carriers = wider - signature
                saves = self._size(members) * len(carriers) < _FILE * (len(signature) - 1)
                light = max(map(weight.__getitem__, carriers)) < max(map(weight.__getitem__, signature))
                there = resident | reach(host, self._uses.__getitem__)
                if saves and light and self._needs_only(members, there) and host[0] not in resident:
                    self._uses[host[0]].update(members)
                    return True
        return False

    def _needs_only(self, members: list[str], others: set[str]) -> bool:
        return reach(members, self._uses.__getitem__) <= others.union(members)

    def _size(self, modules: Iterable[str]) -> int:
        units = self._needed.units
        return sum(len(part.nodes) for module in modules for unit in units[module] for part in unit.parts())

    def _loaded_sometime_by(self, modules: list[str]) -> set[str]:
        return reach(modules, lambda module: self._uses[module] | self._later[module])

    def _is_inert(self, module: str) -> bool:
        """Whether nothing could tell that it has loaded sooner, and only once."""
        unique = module in self.acting or module in self._needed.exposed
        return not unique and not any(map(_holds_state, self._needed.units[module]))

    def _caller(self, unit: Unit) -> str:
        """The module with which a statement runs. A setup loads first, but its functions run later."""
        if unit.module in self._by_name and unit.module.endswith(".setup") and not self._is_early(unit):
            extras = reach([symbols.qualified(unit.module, "EXTRAS")], self._refers_to)
            caller = entries.LOADER if extras.isdisjoint(unit.binds) else entries.GAME_MENU
            if caller in self._needed.units:
                return caller
        return unit.module

    def _is_early(self, unit: Unit) -> bool:
        return unit.acts or not self._run_while_loading.isdisjoint(unit.binds)

    def _refers_to(self, symbol: str) -> list[str]:
        return [name for unit in self._binders[symbol] for name in _globals_in(unit)]

    def _group(self) -> None:
        loads = {entry: reach([entry], self._uses.__getitem__) for entry in self._entries}
        loaded = self._loaded_before(loads)
        # The others are always in memory by the time that they are asked for.
        self._entries &= {*loaded, *self._needed.exposed}
        signatures: dict[str, set[str]] = defaultdict(set)
        for entry in self._entries:
            for module in loads[entry] - loaded.get(entry, loads[entry]):
                signatures[module].add(entry)
        for module in self._needed.exposed:
            signatures[module].add(module)
        self._signatures = signatures
        self._groups: dict[frozenset[str], list[str]] = defaultdict(list)
        for module in sorted(signatures):
            self._groups[frozenset(signatures[module])].append(module)
        always = [entry for entry in self._by_name if entry not in self._scenes]
        self._worlds = {scene: self._loaded_sometime_by([*always, scene]) for scene in self._scenes}
        self._worlds[""] = self._loaded_sometime_by(always)

    def _loaded_before(self, loads: dict[str, set[str]]) -> dict[str, set[str]]:
        """For each entry, the modules that are certain to be in memory when it starts to load."""
        later = {entry: set().union(*(self._later[module] for module in loads[entry])) for entry in loads}
        roots = set(self._by_name)
        if entries.LOADER in loads:
            setups = [
                name for name in roots if name.endswith(".setup") and not self._binders[entries.DECLARED]
            ]
            later[entries.LOADER] |= {*self._scenes, *setups}
            roots -= later[entries.LOADER]
        loaded: dict[str, set[str]] = {root: set() for root in roots}
        apart = self._early | self._needed.exposed.keys()  # they may be asked for in the middle of a load
        unread = sorted(roots)
        while unread:
            entry = unread.pop()
            before = loaded[entry]
            ways = [(other, before) for other in loads[entry] & apart - {entry}]
            for other in later[entry] - loads[entry]:
                ways.append((other, before if other in self._early else before | loads[entry]))
            for other, certain in ways:
                if other not in before and (other not in loaded or not loaded[other] <= certain):
                    loaded[other] = loaded.get(other, certain) & certain
                    unread.append(other)
        return loaded

    def _name(self, members: list[str]) -> str:
        """An entry's own name, or else a short one in the members' package, which says who unloads it."""
        exposed = [module for module in members if module in self._needed.exposed]
        if len(exposed) > 1:
            raise Refusal(
                f"{exposed[0]} and {exposed[1]} import each other. Move one import into a function."
            )
        if named := exposed or [module for module in members if module in self._entries]:
            return named[0]
        largest = max(members, key=lambda module: (self._size([module]), module))
        package = max(module.partition(".")[0] for module in members)  # handheld, which is never unloaded
        for owner in (entry.rpartition(".")[0] for entry in self._by_name):
            if all(module.startswith(owner + ".") for module in members):
                package = max(package, owner, key=len)
        name = f"{package}._{largest.rpartition('.')[2]}"
        while name in self.chunks or name in self._needed.units:
            name += "_"
        return name


def _globals_in(unit: Unit) -> list[str]:
    spelled = (symbol for part in unit.parts() for node in part.nodes for symbol in symbols.spelled(node))
    return list(filter(home, spelled))


def _holds_state(unit: Unit) -> bool:
    for part in unit.parts():
        if isinstance(part.statement, ast.Assign):
            value = part.statement.value
            if not (is_literal(value) or isinstance(value, ast.Name) or makes_a_constant(value)):
                return True
        elif any(isinstance(node, ast.Global) or _assigns_to_global(node) for node in part.nodes):
            return True
    return False


def _assigns_to_global(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(ast.Name(owner), _, ast.Store()):
            return bool(symbols.home(owner))
    return False
