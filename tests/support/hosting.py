"""The sessions with no Qt: a host whose clock, timers and worker move only when a test says."""

from dataclasses import dataclass, field
from pathlib import Path

from openjack.model import Action
from openjack.model.recorded_game import ShoeOverrides
from openjack.session.host import Host, NewTable, Played
from openjack.session.kiosk import Kiosk
from openjack.session.messages import Message
from openjack.session.settings import Settings
from openjack.session.settings_manager import SettingsManager, VisitorSettingsManager
from openjack.session.switcher import SessionSwitcher
from openjack.session.venue import Venue
from openjack.session.view import ViewState
from openjack.storage.store import Store
from openjack.text.messages import status_line, words_of


@dataclass
class SettingsInMemory:
    settings: Settings = field(default_factory=Settings)
    path: Path = Path("settings.ini")
    writable: bool = True
    notices: list = field(default_factory=list)

    def load(self):
        return self.settings

    def save(self, settings):
        self.settings = settings if self.writable else self.settings
        return self.writable


class Alarm:
    """A timer on the host's clock."""

    def __init__(self, host, action=None):
        self.host, self.action, self.due = host, action, None

    def start(self, ms):
        self.due = self.host.now + ms

    def stop(self):
        self.due = None


class Hosted:
    """Sessions on the player's game. `state` and `view` are what a window would be showing."""

    def __init__(self, cards=None, *, seed=1, store=None, idle=None, **options):
        self.now, self.sent, self.events, self.questions = 0, [], [], []
        self.state = self.view = None
        self.plays_on = True  # Whether going broke is answered at once, as its screen would be.
        self._moving, self._cue = [], Alarm(self)
        self._alarms = [self._cue]
        self.file = SettingsInMemory()
        for option, value in options.items():
            self.file.save(self.file.load().changed(option, value))
        self.settings = (
            VisitorSettingsManager(self.file, Venue) if idle else SettingsManager(self.file)
        )
        self.host = Host(self._receive, self, self, self._make_timer)
        shoe = ShoeOverrides(seed, cards)
        self.sessions = SessionSwitcher(self.host, self.settings, store or Store(), shoe)
        self.play, self.grader = self.sessions.play, self.sessions.grader
        self.kiosk = idle and Kiosk(self.host, self.sessions, lambda: idle)

    @classmethod
    def playing(cls, cards=None, **options):
        hosted = cls(cards, **options)
        hosted.sessions.resume_game()
        return hosted

    @classmethod
    def as_kiosk(cls, cards=None, idle=60, **options):
        hosted = cls(cards, idle=idle, **options)
        hosted.kiosk.demonstrate()
        return hosted

    @property
    def game(self):
        return self.play.game

    @property
    def store(self):
        return self.play.store

    @property
    def status(self):
        return status_line(self.state, self.view)[0]

    @property
    def said(self):
        return [words_of(output) for output in self.sent if isinstance(output, Message)]

    def sent_of(self, kind):
        return [output for output in self.sent if isinstance(output, kind)]

    def handle(self, command):
        """Sends a command, or an action by its name, and lets nothing land."""
        self.sessions.current.handle(Action(command) if isinstance(command, str) else command)

    def do(self, *commands):
        """Sends each command once all before it has landed and been thought about."""
        for command in commands:
            self.handle(command)
            self.settle()
        return self

    def land(self):
        moving, self._moving = self._moving, []
        if moving:
            self.events += [step.event for step in moving]
            self.state = moving[-1].state
            self.sessions.rest()
            if self.plays_on:
                self.play.refill()

    def answer_one(self):
        work, question, then = self.questions.pop(0)
        then(work(question))

    def settle(self):
        while self._moving or self.questions:
            self.land()
            if self.questions:
                self.answer_one()

    def wait(self, ms):
        """Lets this much time pass. Cards and answers take none."""
        end = self.now + ms
        self.settle()
        while due := [each for each in self._alarms if each.due is not None and each.due <= end]:
            alarm = min(due, key=lambda each: each.due)
            self.now, alarm.due = alarm.due, None
            alarm.action()
            self.settle()
        self.now = end

    def ask(self, work, question, then, asker=None):
        self.questions.append((work, question, then))

    def later(self, ms, action):
        self._cue.action = action
        self._cue.start(ms)

    def _make_timer(self, action):
        self._alarms.append(Alarm(self, action))
        return self._alarms[-1]

    def _receive(self, output):
        self.sent.append(output)
        match output:
            case NewTable(state, view):
                self.state, self.view, self._moving = state, view, []
                self._cue.stop()
            case Played(steps):
                self._moving += steps
            case ViewState():
                self.view = output
