"""A game that keeps a record of its round, and can be saved and restored."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple, Self

from openjack.model.actions import Action
from openjack.model.cards import Card, parse_cards, rank_counts
from openjack.model.company import Chooser, Company, most_company
from openjack.model.events import (
    BankrollReset,
    CompanyChanged,
    Event,
    ShoeChanged,
    Shuffled,
    TableCleared,
)
from openjack.model.game import Game
from openjack.model.record import Counting, Record, Replay
from openjack.model.round import Events
from openjack.model.rules import Rules, open_spots
from openjack.model.shoe import Shoe
from openjack.model.stakes import Stakes, fitted, lone_bet
from openjack.model.table_state import TableState

# Below this, any amount is exact to the hundredth in a spreadsheet, which keeps 15 digits.
GREATEST_BANKROLL = 10**12


class ShoeOverrides(NamedTuple):
    """What `--seed` and `--cards` say about the shoe of the next round."""

    seed: int | None = None
    cards: str | None = None


class Snapshot(NamedTuple):
    """All of a game. The latest round, in play or not, is restored by playing its record."""

    rules: Rules
    next_rules: Rules
    bankroll: Fraction  # Between rounds: during one, the record has it.
    stakes: Stakes
    seed: int | None
    shoes_dealt: int
    stack: tuple[Card, ...]
    shoe: Shoe | None
    record: Record | None
    company: int = 0
    next_company: int = 0


class RecordedGame(Game):
    """A `Game` with what the application needs, kept apart so that none of it is public."""

    record: Record | None = None  # The latest round, as far as it has gone.
    refill: int | None = None  # The table's bankroll, for a player who goes broke.
    chooser: Chooser | None = None  # How the computer players play. Set it before any move.
    counting: Counting | None = None  # Set while play is to be graded by the count.
    company = _next_company = 0  # How many there are.

    @property
    def stakes(self) -> Stakes:
        return self._stakes

    def set_stakes(self, stakes: Stakes) -> None:
        self._stake(stakes, stakes)

    def change_table(self, rules: Rules, company: int) -> tuple[Event, ...]:
        """Like `set_rules`, with as many of the company as can sit, and tells what came of it."""
        self._next_company = min(company, most_company(rules))
        happened = self._change_rules(rules)
        if not self._dealer and self.company != self._next_company:
            happened += tuple(self._prepare_next_round())
        return (*happened, TableCleared()) if happened else ()

    def set_rules(self, rules: Rules) -> None:
        self.change_table(rules, self._next_company)

    def is_set_for(self, rules: Rules, company: int) -> bool:
        """Whether `change_table` would change nothing."""
        return (self._next_rules, self._next_company) == (rules, min(company, most_company(rules)))

    def set_next_shoe(self, seed: int | None, cards: str | None) -> None:
        """Gives the next round a new shoe."""
        if seed is not None:
            self._seed, self._shoes_dealt = seed, 0
        self._stack = parse_cards(cards or "")
        if self._shoe:
            self._shoe.retired = True

    def forget_seed(self) -> None:
        """Makes every later round unpredictable. One that is in play keeps its cards."""
        if self._seed is not None and self._shoe:
            self._shoe.retired = True
        self._seed = None

    def stand_to_the_end(self) -> tuple[Event, ...]:
        """Ends any round in play, by declining what is on offer and standing on every hand."""
        happened: tuple[Event, ...] = ()
        while self._dealer:
            happened += self.act(Action.DECLINE if self._refusal(Action.STAND) else Action.STAND)
        return happened

    def act(self, action: Action, *, advised: bool = False) -> tuple[Event, ...]:
        """Plays the action, and records whether it was chosen with advice showing."""
        rules, bankroll, stakes = self._rules, self._bankroll, self._stakes
        company = self._dealer.company if self._dealer else Company(self.company)
        self._seated, company.choose = company, self.chooser
        happened = super().act(action)
        shoe = self._shoe
        assert shoe
        cards = shoe.on_table
        refills = (each for each in happened if isinstance(each, Shuffled) and each.discards_only)
        at = next((len(shoe.cards) - refill.cards_left for refill in refills), None)
        if action == Action.DEAL or self.record is None:
            unseen = rank_counts(shoe.cards[shoe.discarded :] if at is None else cards[:at])
            stacked = shoe.discarded < shoe.stacked and at is None
            self.record = Record(
                rules, bankroll, stakes, cards, (), unseen, at, stacked, counting=self.counting
            )
        else:
            actions = (*self.record.actions, Action(action))
            at = self.record.reshuffled_at if at is None else at
            places = self.record.advised + (len(actions) - 1,) * advised
            self.record = self.record._replace(
                cards=cards,
                actions=actions,
                reshuffled_at=at,
                advised=places,
                counting=self.counting,
            )
        if company.size:
            self.record = self.record._replace(
                company=company.size, company_actions=tuple(company.moves)
            )
        return happened

    def table(self) -> TableState:
        """What a player who had watched it all would see now."""
        if self.record is None or self._shoe is None:
            return TableState.opening(self.rules, self.bankroll, self.stakes, self.company)
        state = Replay(self.record, self._shoe.cut_depth).ending
        state = replace(state, rules=self.rules, bankroll=self.bankroll, stakes=self.stakes)
        state = replace(state, company=self.company)
        if not self._dealer:
            state = state.after(ShoeChanged(self._next_unseen()))
        is_same_table = (self.record.rules, self.record.company) == (self.rules, self.company)
        if not is_same_table or len(self.bets) > state.spots_dealt:
            return state.after(TableCleared())
        return replace(state, bet_placed=self.stakes != self.record.stakes)

    def snapshot(self) -> Snapshot:
        shoe = self._shoe and replace(self._shoe, cards=list(self._shoe.cards))
        table = self._rules, self._next_rules, self._bankroll, self._stakes
        dealing = self._seed, self._shoes_dealt, self._stack, shoe
        return Snapshot(*table, *dealing, self.record, self.company, self._next_company)

    def _new_company(self) -> Company:
        return self._seated

    @property
    def _open_spots(self) -> int:
        return open_spots(self._rules, self.company)

    def _fresh_bankroll(self) -> Fraction:
        return Fraction(self.refill) if self.refill else super()._fresh_bankroll()

    @property
    def _is_moving_table(self) -> bool:
        """Whether the next rules are another table's, and one that opens at its minimum.

        Standard and Classic do not: between them the bet and the shoe carry over.
        """
        old, new = ((r.min_bet, r.max_bet, r.bet_step) for r in (self._rules, self._next_rules))
        return old != new and self._next_rules.first_bet == self._next_rules.min_bet

    def _next_stakes(self) -> Stakes:
        return lone_bet(self._next_rules.first_bet) if self._is_moving_table else self._stakes

    def _prepare_next_round(self) -> Events:
        if self._shoe and self._is_moving_table:
            self._shoe.retired = True
        if self._bankroll > GREATEST_BANKROLL:
            old, self._bankroll = self._bankroll, Fraction(GREATEST_BANKROLL)
            self._stakes = fitted(self._stakes, self._rules, self._bankroll, self._open_spots)
            yield BankrollReset(self._bankroll, self._stakes, old)
        if self.company != self._next_company:
            self.company = self._next_company
            yield CompanyChanged(self.company)
        yield from super()._prepare_next_round()

    @classmethod
    def restored(cls, saved: Snapshot) -> Self:
        """The game of a snapshot, or a ValueError if no game could have made it."""
        game = cls(saved.rules, saved.bankroll, saved.seed)
        game.company = Company.checked(saved.rules, 1, saved.company, ()).size
        game._next_company = Company.checked(saved.next_rules, 1, saved.next_company, ()).size
        game.set_stakes(saved.stakes)
        game._next_rules, game._shoes_dealt = saved.next_rules, saved.shoes_dealt
        game._stack, game.record = saved.stack, saved.record
        game._shoe = shoe = saved.shoe and replace(saved.shoe, cards=list(saved.shoe.cards))
        if type(saved.shoes_dealt) is not int:
            raise ValueError("the count of shoes is not a whole number")
        if shoe:
            shoe.check()
        if saved.record:
            if shoe is None or shoe.on_table != saved.record.cards:
                raise ValueError("the cards on the table did not come from the shoe")
            dealer = Replay(saved.record, shoe.cut_depth).dealer
            dealer.shoe, game._round = shoe, dealer.round
            game._dealer = dealer if dealer.round.net is None else None
            if game._dealer and saved.record[:3] != (saved.rules, saved.bankroll, saved.stakes):
                raise ValueError("the round in play is not this game's")
        return game
