"""Builds the bundles from the files in packaging/. scripts/build.py runs it."""
