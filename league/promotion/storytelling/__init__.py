"""Telling a show in prose, from what led up to each match and what the dice said in it."""
