"""Backing up and restoring from the window."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from engine.progress import Progress
from engine.store import backup, restoring
from engine.store.backup import Backup, Tally
from engine.store.class_rows import ClassPupil
from engine.store.store import Store
from gui.kit.file_dialog import file_dialog
from gui.kit.i18n import tr, trn
from gui.kit.page import Navigator
from gui.session import now


def back_up(nav: Navigator, store: Store) -> None:
    def done(tally: Tally) -> None:
        _tell(nav, tally, tr("The backup holds {games} and {classes}.", **_counts(tally)))

    def start(path: Path) -> None:
        work = partial(backup.back_up, store, path)
        nav.work(tr("Backing up"), work, done, failed=f"{path.name}:", writes=True)

    name = f"Omkast {date.today()}.zip"
    file_dialog(nav.window(), tr("Save a backup"), "*.zip", start, name).setDefaultSuffix("zip")


def restore(nav: Navigator, store: Store) -> None:
    def look(path: Path, progress: Progress) -> tuple[Backup, list[ClassPupil]]:
        opened = Backup(path)
        return opened, restoring.deleted_pupils(store, opened, progress)

    def start(path: Path) -> None:
        nav.work(tr("Restoring"), partial(look, path), ask, failed=f"{path.name}:")

    def ask(found: tuple[Backup, list[ClassPupil]]) -> None:
        opened, deleted = found
        if not deleted:
            go(opened)
            return
        # No names: the class may be looking on, and they were deleted to be gone.
        question = trn(
            "The backup holds {n} pupil who has since been deleted. Restore the name and the"
            " answers too?",
            "The backup holds {n} pupils who have since been deleted. Restore their names and"
            " answers too?",
            len(deleted),
        )
        back = tr("Restore everything"), partial(go, opened, deleted)
        nav.ask(question, tr("Leave the deleted out"), partial(go, opened), no=back)

    def go(opened: Backup, bring_back: Sequence[ClassPupil] = ()) -> None:
        work = partial(restoring.restore, store, opened, now(), bring_back)
        failed = tr("The backup could not be restored in full.")
        nav.work(tr("Restoring"), work, done, failed=failed, writes=True)

    def done(tally: Tally) -> None:
        if tally.classes:
            nav.cover_again()
        known = trn("{n} game was here already.", "{n} games were here already.", tally.known)
        restored = tr("Restored: {games} and {classes}.", **_counts(tally))
        _tell(nav, tally, f"{restored} {known}" if tally.known else restored)

    file_dialog(nav.window(), tr("Choose a backup"), "*.zip", start)


def _counts(tally: Tally) -> dict[str, str]:
    return {
        "games": trn("{n} game", "{n} games", tally.games),
        "classes": trn("{n} class", "{n} classes", tally.classes),
    }


def _tell(nav: Navigator, tally: Tally, message: str) -> None:
    lost = trn("{n} damaged game was left out.", "{n} damaged games were left out.", tally.damaged)
    nav.tell(f"{message} {lost}" if tally.damaged else message)
