"""What a maker adds to Flipkeep: the options that `play`, `build` and `flash` share."""

import argparse
from pathlib import Path
from typing import NamedTuple

from flipkeep import challenge_check, mpy, output
from flipkeep.errors import Refusal
from flipkeep.flash import report
from flipkeep.game_folders import game_files
from packer.challenges import owners_files
from sim.boards import NotSimulated, Profile, ProfileError


class Additions(NamedTuple):
    files: dict[str, bytes]  # to lay over the drive's sources and data, by path there
    profile: Profile | None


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


def read(args: argparse.Namespace, *, to_simulate: bool = False) -> Additions:
    """Refuses the first mistake that it finds."""
    profile = _profile(args.profile, to_simulate) if args.profile else None
    if profile and getattr(args, "board", None) not in (None, profile.board.id):
        raise Refusal(f"--board says {args.board}, but {args.profile} is for {profile.board.id}.", 2)
    files = game_files(args.game)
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
