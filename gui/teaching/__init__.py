"""Lessons, practice questions and the glossary, with no widgets."""
