# Build the program that needs no Python, and its archive, in dist/:
#
#     pyinstaller packaging/reinas.spec
import platform
import runpy
import shutil
import sys
import sysconfig
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

ROOT = Path(SPECPATH).parent
VERSION = runpy.run_path(str(ROOT / "app" / "__init__.py"))["__version__"]
SYSTEM = {"win32": "windows", "darwin": "macos", "linux": "linux"}[sys.platform]


def resources():
    """Return each picture, example, style and translation, with its folder in the build."""
    return [
        (str(path), str(path.parent.relative_to(ROOT)))
        for path in (ROOT / "resources").rglob("*")
        if path.suffix in (".svg", ".qss", ".reinas", ".mo")
    ]


def licences():
    """Return the licences of Qt, Python and the libraries, with their folders in the build."""
    files = [(str(ROOT / "packaging" / "licences"), "licences/Qt")]  # Qt's wheels hold none.
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        files += [(str(path), "licences/Python") for path in Path(folder).glob("LICENSE*.txt")]
    for library in ("numba", "llvmlite", "numpy", "pillow", "psutil", "pygments", "pyqtgraph"):
        files += copy_metadata(library)
    return files


def icon():
    """Draw the icon as a PNG, which PyInstaller turns into each system's own kind."""
    path = str(Path(workpath) / "reinas.png")
    reader = QImageReader(str(ROOT / "resources" / "art" / "reinas.svg"))
    reader.setScaledSize(QSize(256, 256))
    reader.read().save(path)
    return path


def archive(name):
    """Pack a folder of dist/. A zip would lose the links and permissions of macOS and Linux."""
    path = Path(DISTPATH) / f"reinas-{VERSION}-{SYSTEM}-{platform.machine().lower()}"
    shutil.make_archive(str(path), "zip" if SYSTEM == "windows" else "gztar", DISTPATH, name)


analysis = Analysis(
    [str(ROOT / "app" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=resources() + licences(),
    module_collection_mode={
        # The Code panel shows the source of the searches.
        "solver": "pyz+py",
        # Numba must see real files, or it compiles again in every working folder.
        "solver.queens.compiled": "py",
    },
    # Nothing imports the recorder's start: the student's own Python runs it.
    hiddenimports=["solver.watch.recorder.start"],
    # Libraries import these only for features that Reinas does not use.
    excludes=["tkinter", "readline", "pytest", "mypy", "babel", "setuptools", "PySide6.QtNetwork"],
)
modules = PYZ(analysis.pure)
picture = icon()
programs = [
    EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=picture)
    for name, console in (("reinas", True), ("reinas-window", False))
]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="reinas")

if SYSTEM == "macos":
    BUNDLE(
        folder,
        name="Reinas.app",
        icon=picture,
        version=VERSION,
        info_plist={"CFBundleExecutable": "reinas-window", "LSBackgroundOnly": False},
    )
    archive("Reinas.app")
else:
    archive("reinas")
