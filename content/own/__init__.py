"""Packs that people write: their folders, spreadsheets, and how one builds on another."""
