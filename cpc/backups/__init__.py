"""Keeping a site whole: backups and restores."""
