"""Blackjack for play chips. The public interface is described in docs/python.md."""

__version__ = "0.2.0"
__all__: list[str] = []
