"""The language of what Qt itself writes: numbers, months, and its own dialogs and menus.

Qt ships no Norwegian, so resources/translations has a small qtbase_nb. It is in Qt's format since
Qt looks words up from its own threads too, where a translator in Python would wait for the GIL.
"""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

import resources

_translator = QTranslator()


def system_locales() -> list[str]:
    return QLocale.system().uiLanguages()


def set_language(code: str) -> None:
    QLocale.setDefault(QLocale("en_GB" if code == "en" else code))
    if not QCoreApplication.instance():
        return
    ours = resources.FOLDER / "translations" / f"qtbase_{code}.qm"
    qts = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    QCoreApplication.removeTranslator(_translator)
    _translator.load(ours.name, str(ours.parent) if ours.exists() else qts)
    QCoreApplication.installTranslator(_translator)
