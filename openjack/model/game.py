"""A game: one bankroll, played round after round."""

from collections.abc import Iterable, Mapping, Set
from fractions import Fraction

from openjack.model import events
from openjack.model.actions import Action, IllegalAction, Refusal
from openjack.model.amounts import Amount, exact, plain
from openjack.model.cards import RankCounts, check_supply, full_counts, parse_cards, rank_counts
from openjack.model.company import Company
from openjack.model.round import Dealer, Events
from openjack.model.rules import Rules, checked_rules, fresh_bankroll, legal_bet, shoe_size
from openjack.model.shoe import Shoe, cards_behind_cut
from openjack.model.spots import Round
from openjack.model.stakes import Stakes, fault_in, fitted, lone_bet


class Game:
    """Blackjack against the dealer. A call that raises has changed nothing.

    `cards` are moved to the top of the first shoe, in draw order. A `seed` deals the same shoes
    in every release; without one they draw on the operating system's randomness.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        bankroll: Amount | None = None,
        seed: int | None = None,
        cards: str | None = None,
    ) -> None:
        self._rules = self._next_rules = checked_rules(Rules() if rules is None else rules)
        bankroll = fresh_bankroll(self._rules) if bankroll is None else bankroll
        self._bankroll = exact(bankroll, "bankroll")
        if self._bankroll < self._rules.min_bet:
            raise ValueError(f"bankroll {bankroll} is below the minimum bet, {self._rules.min_bet}")
        if seed is not None and type(seed) is not int:
            raise ValueError(f"seed must be a whole number, not {seed!r}")
        self._seed = seed
        self._stack = parse_cards("" if cards is None else cards)
        check_supply(self._stack, self._rules.decks)
        first_bet = min(self._bankroll, Fraction(self._rules.first_bet))
        self._stakes = lone_bet(legal_bet(self._rules, first_bet))
        self._shoes_dealt = 0
        self._shoe: Shoe | None = None
        self._dealer: Dealer | None = None
        self._round: Round | None = None

    @property
    def rules(self) -> Rules:
        """The rules of the round in play, or else of the next one."""
        return self._rules

    @property
    def bankroll(self) -> Fraction:
        """The player's chips, less those staked on a round in play."""
        return self._dealer.bankroll if self._dealer else self._bankroll

    @property
    def bet(self) -> Fraction:
        """The first spot's opening bet, in the round in play or else the next one."""
        return self._stakes.bets[0]

    @property
    def bets(self) -> tuple[Fraction, ...]:
        """Every spot's opening bet, in order of play."""
        return self._stakes.bets

    @property
    def round(self) -> Round | None:
        """The round in play, or the last one; None before the first."""
        return self._round

    @property
    def legal_actions(self) -> frozenset[Action]:
        return frozenset(action for action in Action if not self._refusal(action))

    def set_bet(self, bet: Amount) -> None:
        """Bets on one spot from the next round, or raises a ValueError with the table's reason."""
        self._stake(self._stakes.with_bets([exact(bet, "bet")]), bet)

    def set_bets(self, bets: Iterable[Amount]) -> None:
        """Like `set_bet`, with a bet for each spot in order of play."""
        if isinstance(bets, str | bytes | Mapping | Set) or not isinstance(bets, Iterable):
            raise ValueError(f"bets must be a list with a bet for each spot, not {bets!r}")
        amounts = [exact(bet, "bet") for bet in bets]
        self._stake(self._stakes.with_bets(amounts), [plain(amount) for amount in amounts])

    def set_side_bet(self, name: str, amount: Amount, spot: int = 0) -> None:
        """Sets a side bet from the next round. An amount of 0 takes it off."""
        stake, offered = exact(amount, "amount"), self._rules.side_bets
        if name not in offered:
            raise ValueError(f"cannot bet on {name!r}: the table's side bets are {offered}")
        if type(spot) is not int or spot not in range(len(self.bets)):
            raise ValueError(f"cannot bet on {name}: spot {spot!r} has no bet")
        self._stake(self._stakes.with_side_bet(name, stake, spot), f"{amount} on {name}")

    def set_rules(self, rules: Rules) -> None:
        """Changes the rules from the next round, and moves the bets to what they allow."""
        self._change_rules(rules)

    def act(self, action: Action) -> tuple[events.Event, ...]:
        """Plays the action and all that follows from it, or raises IllegalAction."""
        try:
            action = Action(action)
        except ValueError:
            raise IllegalAction(f"unknown action {action!r}") from None
        if refusal := self._refusal(action):
            raise IllegalAction(f"cannot {action}: {refusal.value}")
        happened = tuple(self._dealer.play(action) if self._dealer else self._deal())
        if self._dealer and self._dealer.round.net is not None:
            self._bankroll, self._dealer = self._dealer.bankroll, None
            happened += tuple(self._end_round())
        return happened

    def _stake(self, stakes: Stakes, wanted: object) -> None:
        reason = fault_in(stakes, self._rules, self._bankroll, self._open_spots)
        if reason := Refusal.ROUND_IN_PLAY.value if self._dealer else reason:
            raise ValueError(f"cannot bet {wanted}: {reason}")
        self._stakes = stakes

    @property
    def _open_spots(self) -> int:
        return self._rules.max_spots

    def _new_company(self) -> Company:
        return Company()

    def _refusal(self, action: Action) -> Refusal | None:
        if self._dealer:
            return self._dealer.refusals.get(action)
        return None if action is Action.DEAL else Refusal.NO_ROUND

    def _change_rules(self, rules: Rules) -> tuple[events.Event, ...]:
        self._next_rules = checked_rules(rules)
        if self._dealer or rules == self._rules:
            return ()
        return *self._prepare_next_round(), events.ShoeChanged(self._next_unseen())

    def _next_unseen(self) -> RankCounts:
        """The cards that the next round will be dealt from."""
        if self._shoe is None or self._shoe.is_spent(self._rules):
            return full_counts(self._rules.decks)
        return rank_counts(self._shoe.cards[self._shoe.drawn :])

    def _deal(self) -> Events:
        # A new shoe is made only now, so that changes of rules cannot use up a seed's shoes.
        is_first, shoe = self._shoe is None, self._shoe
        if shoe is None or shoe.is_spent(self._rules):
            shoe = Shoe.shuffled(self._rules.decks, self._seed, self._shoes_dealt, self._stack)
            self._shoe, self._shoes_dealt, self._stack = shoe, self._shoes_dealt + 1, ()
        shoe.discard_table()
        cut_after = shoe.left - cards_behind_cut(self._rules, shoe.cut_depth)
        company = self._new_company()
        self._dealer = Dealer(self._rules, shoe, self._bankroll, self._stakes, cut_after, company)
        self._round = self._dealer.round
        yield self._dealer.opening
        if is_first:
            yield events.Shuffled(shoe.left)
        yield from self._dealer.deal()

    def _end_round(self) -> Events:
        assert self._shoe
        # Seeds were released with `cut` judged at the deal, where a deeper one spares the shoe.
        was_spent = self._shoe.is_spent(self._rules)
        if self._seed is None or self._rules.penetration is not None:
            self._shoe.retired = was_spent
        yield from self._prepare_next_round()
        if self._shoe.is_spent(self._rules):
            yield events.Shuffled(shoe_size(self._rules))
        elif was_spent:
            yield events.ShoeChanged(self._next_unseen())

    def _fresh_bankroll(self) -> Fraction:
        return fresh_bankroll(self._rules)

    def _next_stakes(self) -> Stakes:
        return self._stakes

    def _prepare_next_round(self) -> Events:
        wanted = self._next_stakes()
        if self._next_rules != self._rules:
            self._rules = self._next_rules
            yield events.RulesChanged(self._rules)
        if self._bankroll < self._rules.min_bet:
            old, self._bankroll = self._bankroll, self._fresh_bankroll()
            self._stakes = lone_bet(self._rules.first_bet)
            yield events.BankrollReset(self._bankroll, self._stakes, old)
            return
        stakes = fitted(wanted, self._rules, self._bankroll, self._open_spots)
        if stakes != self._stakes:
            self._stakes = stakes
            yield events.BetChanged(stakes, forced=True)
