"""CircuitPython runs this file. Imported, it does nothing: on a desktop it can hide the module `code`."""

if __name__ == "__main__":
    import sys

    sys.path.insert(0, "/flipkeep/lib")  # our copies of libraries, which nothing of the owner's may hide

    from engine.start import main

    main()
