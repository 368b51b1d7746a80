"""CircuitPython runs this file. Imported, it does nothing: on a desktop it can hide the module `code`."""

if __name__ == "__main__":
    import os
    import sys

    # A launcher may start us in a folder such as /apps/flipkeep. Only the save has an absolute path.
    folder = globals().get("__file__", "").rpartition("/")[0]
    if folder:
        os.chdir(folder)
    sys.path.insert(1, "lib")
    sys.path.insert(0, "flipkeep/lib")  # our copies of libraries, which nothing of the owner's may hide

    from engine.start import main

    main()
