"""A series: tournaments whose results add up, coach by coach."""
