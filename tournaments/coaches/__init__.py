"""Coaches as people: who is who, across tournaments."""
