import os
import sys

from PySide6.QtWidgets import QLabel

from openjack import __version__


def words_of_about(rig):
    rig.click("About")
    return " ".join(label.text() for label in rig.screen.findChildren(QLabel))


def test_about_gives_the_version_credits_and_licences(start):
    words = words_of_about(start())
    assert all(each in words for each in (__version__, "Heskett", "BrainJar", "MIT", "Nunito"))
    assert "as a whole" not in words


def test_a_bundle_says_that_it_is_under_the_gpl(start, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert "as a whole it is under the GNU General Public License" in words_of_about(start())


def test_only_the_owner_is_told_the_folder_of_the_licences(start):
    assert os.sep in words_of_about(start())
    visited = start("--kiosk")
    visited.key("Space")
    visited.press("Escape", "Escape")
    assert os.sep not in words_of_about(visited)


def test_the_window_gets_its_icon(start, qtbot):
    rig = start()
    qtbot.waitUntil(lambda: not rig.window.windowIcon().isNull())
