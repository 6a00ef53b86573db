# A one-folder build, in dist/reinas:  pyinstaller packaging/reinas.spec
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

root = Path(SPECPATH).parent
resources = [
    (str(path), str(path.parent.relative_to(root)))
    for path in (root / "resources").rglob("*")
    if path.suffix in (".svg", ".qss", ".reinas", ".mo")
]
# Their metadata holds their licences.
libraries = ("PySide6_Essentials", "shiboken6", "numba", "llvmlite", "numpy", "pillow", "psutil")
licences = [entry for name in libraries for entry in copy_metadata(name)]

analysis = Analysis(
    [str(root / "app" / "__main__.py")],
    pathex=[str(root)],
    datas=resources + licences,
    hiddenimports=[f"app.panels.{path.stem}" for path in (root / "app" / "panels").glob("[a-z]*.py")],
    excludes=["tkinter", "pytest", "mypy", "babel", "setuptools", "PySide6.QtNetwork"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="reinas")
COLLECT(program, analysis.binaries, analysis.datas, name="reinas")
