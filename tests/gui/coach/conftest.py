import pytest

from gui.kit.i18n import set_language
from gui.kit.theme import theme


@pytest.fixture(autouse=True)
def english(qapp, monkeypatch):
    for name, value in {"unit": 1.0, "text": 1.0}.items():
        monkeypatch.setattr(theme, name, value)
    set_language("en")
    yield
    set_language("en")


@pytest.fixture
def show(qtbot):
    """Open a page in a window of its own."""

    def opened(page_class, *args):
        page = page_class(None, *args)
        qtbot.addWidget(page)
        page.resize(1024, 768)
        page.show()
        page.rebuild()
        qtbot.waitExposed(page)
        return page

    return opened
