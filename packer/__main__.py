"""`python -m packer` brings the repository's copies of the generated modules up to date."""

from packer import SOURCES, drive

for path, source in drive.modules().items():
    (SOURCES / path).parent.mkdir(exist_ok=True)
    (SOURCES / path).write_bytes(source)
