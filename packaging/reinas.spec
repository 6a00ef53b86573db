# A one-folder build, in dist/reinas:  pyinstaller packaging/reinas.spec
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

root = Path(SPECPATH).parent
resources = [
    (str(path), str(path.parent.relative_to(root)))
    for path in (root / "resources").rglob("*")
    if path.suffix in (".svg", ".qss", ".reinas", ".mo")
]
# Their metadata holds their licences.
libraries = ("PySide6_Essentials", "shiboken6", "numba", "llvmlite", "numpy", "pillow", "psutil")
libraries += ("pygments", "pyqtgraph")
licences = [entry for name in libraries for entry in copy_metadata(name)]

analysis = Analysis(
    [str(root / "app" / "__main__.py")],
    pathex=[str(root)],
    datas=resources + licences,
    hiddenimports=[  # panels and kernels are loaded by name
        ".".join(path.relative_to(root).with_suffix("").parts)
        for package in ("app", "solver")
        for path in (root / package).rglob("[a-z]*.py")
    ],
    module_collection_mode={"solver": "pyz+py"},  # the Code panel shows the source
    excludes=["tkinter", "pytest", "mypy", "babel", "setuptools", "PySide6.QtNetwork"],
)
# PyInstaller turns a PNG into each system's own kind of icon.
icon = Path(workpath) / "reinas.png"
reader = QImageReader(str(root / "resources" / "art" / "reinas.svg"))
reader.setScaledSize(QSize(256, 256))
reader.read().save(str(icon))
modules = PYZ(analysis.pure)
programs = [
    EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=str(icon))
    for name, console in (("reinas", True), ("reinas-window", False))
]
COLLECT(*programs, analysis.binaries, analysis.datas, name="reinas")
