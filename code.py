"""CircuitPython runs this file. Imported, it does nothing: on a desktop it can hide the module `code`."""

if __name__ == "__main__":
    from engine.start import main

    main()
