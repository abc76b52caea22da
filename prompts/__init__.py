"""Typed questions for a language model: a template, its inputs and its answer's schema."""
