import argparse
import asyncio

from benchmarks import stalls

if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m benchmarks.stalls", description=stalls.__doc__)
    parser.add_argument(
        "only",
        nargs="*",
        help="a game, a script (fight, table, library), a command (/attack), a control "
        "(pick-target) or autocomplete",
    )
    parser.add_argument(
        "--profile", type=float, metavar="MS", help="show where each longer step spent its time"
    )
    asyncio.run(stalls.longest_steps(**vars(parser.parse_args())))
