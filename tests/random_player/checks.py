"""What must hold after every step."""

from PySide6.QtWidgets import QAbstractButton, QApplication

from engine.store import history
from gui.kit.page import Page
from gui.system.error_log import LOG_NAME
from gui.table.hotspots import Hotspot
from tests.random_player.targets import top_layer


class Fault(Exception):
    """`kind` is the same whenever this fault is met, and `details` may differ."""

    def __init__(self, kind, details=""):
        super().__init__(kind)
        self.kind, self.details = kind, details


class Checks:
    def __init__(self, sitting):
        self._sitting = sitting
        self._reopened = None
        """The game as it was when it was last reopened."""
        self._store = None
        self._versions = {}
        self._at_table = self._last_look = None
        self._was_asked = False

    def __call__(self):
        """Raises Fault."""
        window = self._sitting.window
        self._nothing_was_raised()
        self._there_is_a_way_on(window)
        self._class_sees_nothing_private(window)
        if not window.stack.tasks.busy:  # Work that is under way may be changing the games.
            self._saved_game_reopens(window)
            self._other_games_stay(window)
        self._was_asked = bool(window.stack.dialogs or self._sitting.computer.file_dialog)

    def _nothing_was_raised(self):
        if errors := self._sitting.computer.errors:
            raise Fault(*errors[0])
        log = self._sitting.data / LOG_NAME
        if log.exists():
            raise Fault("Something was logged", log.read_text("utf-8"))

    def _there_is_a_way_on(self, window):
        layer = top_layer(window)
        if layer is QApplication.activePopupWidget() or layer is window.projector.blank:
            return  # Any click closes it.
        if not layer.isVisible():
            raise Fault(f"{type(layer).__name__} is on top, but hidden")
        is_table = layer is window.table
        buttons = layer.findChildren(Hotspot if is_table else QAbstractButton)
        if any(each.isVisible() and each.isEnabled() for each in buttons):
            if is_table:
                self._table_says_what_to_do(layer.director)
        elif not (is_table and layer.director.busy):
            raise Fault(f"Nothing can be pressed on {type(layer).__name__}")

    def _table_says_what_to_do(self, director):
        """A button or a key of the pad has a caption. Where only dice can be pressed, none does."""
        view = director.shown
        only_dice = all(kind == "die" for kind, _ in view.choices())
        has_words = view.prompt or any(action.note for action in view.actions)
        if only_dice and not has_words and not director.busy:
            raise Fault("Only dice can be pressed, and the table does not say so", view.title)

    def _class_sees_nothing_private(self, window):
        """On the class's only screen, the way to a teacher's page leads through its cover."""
        screen = window.stack.screen_in_view
        is_private = isinstance(screen, Page) and not screen.public
        if not (is_private and window.projector.shared):
            self._sitting.has_passed_cover = screen is window.stack.cover
        elif not self._sitting.has_passed_cover and window.pages.needs_cover(screen):
            raise Fault(f"The class sees {type(screen).__name__} uncovered")

    def _saved_game_reopens(self, window):
        session = window.session
        if not window.stack.has_table:
            return
        if session.game_id is None:
            raise Fault("The table shows a game that is not saved")
        game = session.game
        if self._reopened != (game.setup, game.version, game.state):
            self._reopened = game.setup, game.version, game.state
            saved = window.store.load(session.game_id)
            if saved != game.record:
                raise Fault("The saved game differs", f"{saved}\n{game.record}")
            if saved.replay() != game.state:
                raise Fault("The saved game reopens to another table")
        if window.table.director.view.state != game.state:
            raise Fault("The table shows another state than the game's")

    def _other_games_stay(self, window):
        """A game that is not at the table changes, or goes, only after a question."""
        store, at_table = window.store, window.session.game_id
        others = {id_: n for id_, n in store.database.versions.items() if id_ != at_table}
        if store is self._store and (others, at_table) == self._last_look:
            return  # Listing the games is slow.
        self._last_look = others, at_table
        versions = {id_: store.version(id_) for id_ in history.find(store)}
        if store is self._store and not self._was_asked:
            if self._versions.keys() - versions.keys():
                raise Fault("A saved game has gone, and nothing was asked")
            others = self._versions.keys() - {at_table, self._at_table}
            if any(versions[id_] != self._versions[id_] for id_ in others):
                raise Fault("A game that is not at the table has changed, and nothing was asked")
        self._store, self._versions, self._at_table = store, versions, at_table
