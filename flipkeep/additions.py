"""What a maker adds to Flipkeep: the options that `play`, `build` and `flash` share."""

import argparse
import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from flipkeep import challenge_check, mpy, output
from flipkeep.errors import Refusal
from flipkeep.flash import report
from flipkeep.game_folders import checked_files, in_makers_terms
from packer.challenges import owners_files
from sim.boards import BOARDS, NotSimulated, Profile, ProfileError


class Additions(NamedTuple):
    files: dict[str, bytes]  # to lay over the drive's sources and data, by path there
    profile: Profile | None
    linked: dict[str, bytes] | None = None  # to run in place of the files

    def named(self, text: str) -> str:
        """With the maker's own files in place of their paths on the drive."""
        for path in self.profile.files if self.profile else ():
            text = text.replace(path, str(self.profile and self.profile.file))
        return in_makers_terms(text, self.files)

    @contextlib.contextmanager
    def naming(self) -> Iterator[None]:
        """The same for a refusal."""
        try:
            yield
        except Refusal as refusal:
            raise Refusal(self.named(str(refusal)), refusal.status) from None


def add_arguments(parser: argparse.ArgumentParser) -> "argparse._ArgumentGroup":
    """Returns the group, for the command's own options of the kind."""
    makers = parser.add_argument_group("for makers")
    makers.add_argument(
        "--game",
        metavar="FOLDER",
        type=output.path,
        action="append",
        default=[],
        help="add the game in this folder; may repeat",
    )
    makers.add_argument("--only", action="store_true", help="that game alone, under its own title")
    makers.add_argument(
        "--challenges",
        metavar="FILE",
        type=output.path,
        action="append",
        default=[],
        help="add the puzzles or commissions in this file; may repeat",
    )
    makers.add_argument("--profile", metavar="FILE", type=output.path, help="for the board that it describes")
    return makers


def inputs(args: argparse.Namespace) -> list[Path | None]:
    """What no output may overwrite."""
    return [*args.game, *args.challenges, args.profile]


def read(args: argparse.Namespace, *, to_simulate: bool = False, found: str | None = None) -> Additions:
    """Refuses the first mistake that it finds. `found` is the id of the board that is plugged in."""
    if args.only and len(args.game) != 1:
        raise Refusal("--only goes with one --game FOLDER.", 2)
    if args.only and args.challenges:
        raise Refusal("--challenges adds to our games. Put a game's own in its folder's challenges.txt.", 2)
    profile = _profile(args.profile, to_simulate) if args.profile else None
    if profile and getattr(args, "board", None) not in (None, profile.board.id):
        raise Refusal(f"--board says {args.board}, but {args.profile} is for {profile.board.id}.", 2)
    board = profile.board if profile else BOARDS.get(getattr(args, "board", None) or found or "")
    files = checked_files(args.game, board, report.warn, only=args.only)
    challenge_check.check(files, args.game)
    return Additions(files | owners_files(args.challenges) | (profile.files if profile else {}), profile)


def _profile(file: Path, to_simulate: bool) -> Profile:
    try:
        profile = Profile(file)
        mpy.refuse_unportable(mpy.parse(profile.source, str(file)), str(file))
        try:
            profile.wired()
        except NotSimulated as error:
            if to_simulate:
                raise
            profile.warnings.append(f"{error} So the rest of the profile is not checked.")
    except ProfileError as error:
        raise Refusal(str(error)) from None
    for warning in profile.warnings:
        report.warn(warning)
    return profile
